"""Where a generated mission takes place, and what things are called there."""

from typing import NamedTuple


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
    hazard: str
    won: str


SITES = (
    Site(
        "the Air Works",
        "meters every breath in the lower town",
        *("Air Meter", "Gas Bottle", "Master Valve Key", "the fan deck", "the intake duct"),
        *("Pump House", "the fitter", "Steam"),
        "In the lower town, somebody takes a deep breath and waits for the bill. None comes.",
    ),
    Site(
        "the Debt Archive",
        "keeps what your grandparents owed",
        *("Index", "Ink Drum", "Black Ledger", "the reading desk", "the paper chute"),
        *("Strongroom", "the archivist", "Burning paper"),
        "By morning nine hundred families owe nothing to anyone, and can prove it.",
    ),
    Site(
        "Smelter Six",
        "runs double shifts with the doors chained",
        *("Furnace Control", "Fuel Drum", "Accident Book", "the crane cab", "the slag tram"),
        *("Control Room", "the shop steward", "Slag"),
        "The furnaces tick as they cool. The night shift walks home, all of it.",
    ),
    Site(
        "the Customs Shed",
        "has sat on the town’s medicine since spring",
        *("Bond Lock", "Brandy Cask", "Medicine Chest", "the signal lamp", "the loading bay"),
        *("Bonded Store", "the pharmacist", "Spilt acid"),
        "The clinic opens at dawn with full shelves, and asks no questions.",
    ),
    Site(
        "Relay Nine",
        "reads every letter that leaves the moon",
        *("Wiretap", "Battery Stack", "Cipher Wheel", "the transmitter", "the cable car"),
        *("Listening Room", "the telegraphist", "Live cable"),
        "Eleven years of held mail goes out at once. Some of it is answered.",
    ),
    Site(
        "the Company Store",
        "pays in tokens and prices in cash",
        *("Till", "Oil Drum", "Token Die", "the tannoy booth", "the goods lift"),
        *("Counting Room", "the cashier", "Burning oil"),
        "For one morning everything costs what it is worth. The queue goes twice round the pit.",
    ),
    Site(
        "the Ice Cistern",
        "sells the town its own water",
        *("Sluice", "Coolant Tank", "Water Deed", "the pump gantry", "the overflow pipe"),
        *("Valve House", "the surveyor", "Coolant"),
        "Every tap on Cinder coughs, spits, and runs clear.",
    ),
    Site(
        "the Breaker’s Yard",
        "cuts up ships that are one payment late",
        *("Clamp Control", "Gas Cylinder", "Box of Ship’s Papers", "the tower", "the launch rail"),
        *("Yard Office", "the pilot", "Hot scrap"),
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
