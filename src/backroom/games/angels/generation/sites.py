"""Where a generated mission takes place, and what things are called there."""

from typing import NamedTuple

from backroom.engine import Data


class Hazard(NamedTuple):
    name: str
    effects: tuple[Data, ...]  # on whoever enters it
    warning: str  # for the brief
    outbreak: str  # the scene, when it is the turn of events


_SCALDS: tuple[Data, ...] = ({"do": "damage", "count": 2},)
_BURNS: tuple[Data, ...] = ({"do": "give", "status": "Burning", "count": 2},)
_CORRODES: tuple[Data, ...] = ({"do": "damage"}, {"do": "shield", "count": -2})
_SHOCKS: tuple[Data, ...] = ({"do": "damage", "unblockable": True}, {"do": "stun"})
_CHILLS: tuple[Data, ...] = ({"do": "damage"}, {"do": "focus", "count": -2})


class Site(NamedTuple):
    name: str
    wrong: str  # what the company is doing there
    console: str
    barrel: str
    prize: str
    post: str  # a place to hold
    exit: str
    lair: str
    captive: str
    hazard: Hazard
    won: str


SITES = (
    Site(
        "the Air Works",
        "meters every breath in the lower town",
        *("Air Meter", "Gas Bottle", "Master Valve Key", "the fan deck", "the intake duct"),
        *("Pump House", "the fitter"),
        Hazard("Steam", _SCALDS, "The steam scalds both sides alike.", "A steam main bursts."),
        "In the lower town, somebody takes a deep breath and waits for the bill. None comes.",
    ),
    Site(
        "the Debt Archive",
        "keeps what your grandparents owed",
        *("Index Engine", "Ink Drum", "Black Ledger", "the reading desk", "the paper chute"),
        *("Strongroom", "the archivist"),
        Hazard(
            *("Burning paper", _BURNS),
            "They are burning the files, and anyone who walks through them.",
            "Somebody upstairs decides to burn the evidence.",
        ),
        "By morning nine hundred families owe nothing to anyone, and can prove it.",
    ),
    Site(
        "Smelter Six",
        "runs double shifts with the doors chained",
        *("Furnace Control", "Fuel Drum", "Accident Book", "the crane cab", "the slag tram"),
        *("Control Room", "the shop steward"),
        Hazard(
            *("Slag", _BURNS),
            "Step in the slag and you will go on burning.",
            "A ladle tips, and slag runs across the floor.",
        ),
        "The furnaces tick as they cool. The night shift walks home, all of it.",
    ),
    Site(
        "the Customs Shed",
        "has sat on the town’s medicine since spring",
        *("Bond Lock", "Brandy Cask", "Medicine Chest", "the signal lamp", "the loading bay"),
        *("Bonded Store", "the pharmacist"),
        Hazard(
            *("Spilt acid", _CORRODES),
            "The spilt acid eats shields.",
            "A shelf of acid comes down.",
        ),
        "The clinic opens at dawn with full shelves, and asks no questions.",
    ),
    Site(
        "Relay Nine",
        "reads every letter that leaves the moon",
        *("Wiretap", "Battery Stack", "Cipher Wheel", "the transmitter", "the cable car"),
        *("Listening Room", "the telegraphist"),
        Hazard(
            *("Live cable", _SHOCKS),
            "The live cable goes straight through shields, and stuns the guards.",
            "Somebody switches on the cables under the floor.",
        ),
        "Eleven years of held mail goes out at once. Some of it is answered.",
    ),
    Site(
        "the Company Store",
        "pays in tokens and prices in cash",
        *("Till", "Oil Drum", "Token Die", "the tannoy booth", "the goods lift"),
        *("Counting Room", "the cashier"),
        Hazard(
            *("Burning oil", _BURNS),
            "The burning oil sticks to whoever crosses it.",
            "A lamp goes over in the spilt oil.",
        ),
        "For one morning everything costs what it is worth. The queue goes twice round the pit.",
    ),
    Site(
        "the Ice Cistern",
        "sells the town its own water",
        *("Sluice Wheel", "Coolant Tank", "Water Deed", "the pump gantry", "the overflow pipe"),
        *("Valve House", "the surveyor"),
        Hazard(
            *("Meltwater", _CHILLS),
            "The meltwater is cold enough to stop you thinking.",
            "A seam opens, and the meltwater comes in.",
        ),
        "Every tap on Cinder coughs, spits, and runs clear.",
    ),
    Site(
        "the Breaker’s Yard",
        "cuts up ships that are one payment late",
        *(
            "Clamp Control",
            "Gas Cylinder",
            "Box of Ship’s Papers",
            "the crane tower",
            "the launch rail",
        ),
        *("Yard Office", "the pilot"),
        Hazard(
            *("Hot scrap", _SCALDS),
            "The hot scrap hurts the guards as much as you.",
            "A crane drops its load of hot scrap.",
        ),
        "Five ships that were scrap on paper leave in formation, more or less.",
    ),
)

TITLE_STARTS = (
    *("Overdue", "Hostile", "Final", "Petty", "Gross", "Hidden", "Unpaid", "Adverse", "Late"),
    *("Compound", "Frozen", "Doubtful", "Short", "Liquid", "Forced", "Sunk"),
)
TITLE_ENDS = (
    *("Interest", "Dividend", "Assets", "Audit", "Margin", "Deposit", "Overtime", "Receipts"),
    *("Liability", "Returns", "Balance", "Charges", "Refund", "Collateral", "Premium", "Notice"),
)
SURNAMES = (
    *("Grice", "Pellam", "Oakum", "Varley", "Stroud", "Nettle", "Corvo", "Halloran", "Mabb"),
    *("Tench", "Ruddock", "Skerry", "Voss", "Dunmow", "Crale", "Ashby"),
)
LOSSES = (
    "You get out with your lives and an invoice for the damage.",
    "The Overdraft picks you off a roof. Nobody speaks until the kettle has boiled.",
    "Miners carry you home under a load of washing. The company doubles the guard.",
)
