"""Each entanglement's ways out. What a GM's table plays out has a price without one (SC16)."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

import msgspec

from backroom.games.blades import odds
from backroom.games.blades.dice import RESULTS, Part, total
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.rules.downtime import assets, costs, troubles
from backroom.games.blades.rules.downtime.costs import Cost
from backroom.games.blades.state import GM, BladesMatch, name_of
from backroom.games.blades.state.job import Trouble

FREE = Cost()
_WAR = factions.ALLIES - factions.WAR  # levels enough to reach war from any status


class Gamble(msgspec.Struct, frozen=True, gc=False):
    """A fortune roll. `costs` and `texts` are for a 1-3, a 4/5, and anything better.

    With `hired`, it acquires an asset, whose quality is rolled in its turn. The pool then begins
    with the crew's Tier.
    """

    what: str
    pool: tuple[Part, ...]
    costs: tuple[Cost, Cost, Cost]
    texts: tuple[str, str, str]
    hired: bool = False
    shift: int = 0  # result levels on that first roll

    def quality(self, result: int) -> int:
        return assets.quality(self.pool[0][1], result)


class Way(NamedTuple):
    key: str
    name: str
    cost: Cost = FREE
    gamble: Gamble | None = None
    then: Literal["prison", "scapegoat", "reprisals", "story"] | None = None
    hurt: str = "Beaten"

    @property
    def personal(self) -> bool:
        return self.cost.personal or self.then == "prison"


def chances(gamble: Gamble) -> list[Fraction]:
    """Of each of its three outcomes."""
    found = odds.levels(total(gamble.pool), gamble.shift)
    if gamble.hired:
        by_quality = [odds.levels(gamble.quality(result)) for result in RESULTS]
        found = [
            sum((p * each[result] for p, each in zip(found, by_quality, strict=True)), Fraction())
            for result in range(len(found))
        ]
    return [found[0], found[1], found[2] + found[3]]


def every(m: BladesMatch, trouble: Trouble, seat: str) -> list[Way]:
    """Whether or not they can be paid for. The GM has only those that cost no one scoundrel."""
    actor = acting(m, trouble, seat)
    found = _WAYS[trouble.name](m, trouble, actor)
    return [x for x in found if not x.personal or (actor in m.state.sheets and actor != GM)]


def open_to(m: BladesMatch, trouble: Trouble, seat: str) -> list[Way]:
    actor = acting(m, trouble, seat)
    return [x for x in every(m, trouble, seat) if costs.affordable(m, actor, x.cost)]


def acting(m: BladesMatch, trouble: Trouble, seat: str) -> str:
    """Who pays. The GM may answer an interrogation for the one who was taken."""
    return trouble.about if trouble.name == "Interrogation" else seat


def _tier(m: BladesMatch, trouble: Trouble) -> int:
    """Without a GM, even a faction of Tier 0 must be paid something."""
    tier = factions.tier(m, trouble.about) if trouble.about in factions.known(m) else 0
    return tier if m.options.gm else max(1, tier)


def _played(m: BladesMatch, key: str, name: str, price: Cost, hurt: str = "Beaten") -> Way:
    return Way(key, name, then="story") if m.options.gm else Way(key, name, price, hurt=hurt)


def _tried(m: BladesMatch, seat: str, way: Way, action: str, bad: Cost, mixed: Cost) -> Way:
    """A fortune roll with the scoundrel's action, for 1 stress."""
    if m.options.gm:
        return Way(way.key, way.name, then="story")
    sheet, known = m.state.sheets[seat], m.pack.action_by_key.get(action)
    pool = (known.name, sheet.actions.get(action, 0)) if known else ("Luck", 1)
    texts = ("It goes badly.", "It works, at a price.", "It works.")
    gamble = Gamble(f"to {way.name.lower()}", (pool,), (bad, mixed, FREE), texts)
    return way._replace(cost=msgspec.structs.replace(way.cost, stress=1), gamble=gamble)


def _bribe(coin: int) -> Way:
    return Way("pay", "Pay them off", Cost(coin=coin))


def _arrest(m: BladesMatch, trouble: Trouble, seat: str) -> Iterator[Way]:
    wanted = standing.crew_of(m).wanted
    yield _bribe(wanted + 3)
    yield Way("surrender", f"Hand over {name_of(m, seat)}", then="prison")
    if m.options.gm:
        yield Way("scapegoat", "Hand over someone who is no scoundrel", then="scapegoat")
    elif friends := m.state.sheets[seat].friends:
        price = Cost(stress=wanted + 2, contact=friends[0])
        yield Way("scapegoat", "Hand over a friend", price, then="scapegoat")
    way = Way("evade", "Evade them", hurt="Clubbed")
    yield _tried(m, seat, way, "prowl", Cost(harm=2, heat=2), Cost(heat=2))


def _cooperation(m: BladesMatch, trouble: Trouble, seat: str) -> Iterator[Way]:
    yield _played(m, "agree", "Do them the favor", Cost(stress=2))
    yield Way("excuse", "Beg off", Cost(rep=_tier(m, trouble)))
    yield Way("refuse", "Refuse", Cost(faction=trouble.about, status=1))


def _demonic_notice(m: BladesMatch, trouble: Trouble, seat: str) -> Iterator[Way]:
    yield _played(m, "accept", "Take its deal", Cost(stress=3))
    yield Way("hide", "Lie low until it tires", Cost(rep=3))
    way = Way("face", "Get rid of it some other way", hurt="Seared")
    yield _tried(m, seat, way, "attune", Cost(harm=2), Cost(stress=2))


def _flipped(m: BladesMatch, trouble: Trouble, seat: str) -> Iterator[Way]:
    named = trouble.about != troubles.SOMEONE
    price = Cost(contact=trouble.about) if named else Cost(heat=0 if m.options.gm else 1)
    yield Way("accept", "Let them go", price)


def _gang_trouble(m: BladesMatch, trouble: Trouble, seat: str) -> Iterator[Way]:
    yield Way("lose-face", "Lose face", Cost(rep=standing.tier(m) + 1))
    yield _played(m, "example", "Punish one of them", Cost(heat=1, stress=1))
    if factions.known(m):
        yield Way("reprisals", "Let the wronged party strike back", then="reprisals")
    elif m.options.gm:
        yield Way("reprisals", "Let the wronged party strike back", then="story")


def _interrogation(m: BladesMatch, trouble: Trouble, seat: str) -> Iterator[Way]:
    yield _bribe(3)
    yield Way("endure", "Take the beating and talk, or resist either", Cost(harm=2, talk=3))


def _questioned(m: BladesMatch, trouble: Trouble, mixed: Cost, text: str) -> Way:
    texts = ("They tell everything.", text, "They say nothing.")
    gamble = Gamble(
        "for their nerve", (("Nerve", trouble.dice),), (Cost(heat=2), mixed, FREE), texts
    )
    return Way("risk", "Trust them to keep quiet", gamble=gamble)


def _questioning(m: BladesMatch, trouble: Trouble, seat: str) -> Iterator[Way]:
    yield _questioned(m, trouble, Cost(heat=1), "They let something slip.")
    yield _bribe(2)


def _usual_suspects(m: BladesMatch, trouble: Trouble, seat: str) -> Iterator[Way]:
    yield _questioned(m, trouble, FREE, "They hold out, and suffer level 2 harm for it.")
    yield _bribe(1)


def _reprisals(m: BladesMatch, trouble: Trouble, seat: str) -> Iterator[Way]:
    tier = _tier(m, trouble)
    yield Way("pay", "Make amends", Cost(coin=tier, rep=tier))
    yield _played(m, "allow", "Let them have their way", Cost(harm=1, stress=1), "Roughed up")
    feud = Cost(harm=2, faction=trouble.about, status=1)
    yield _tried(m, seat, Way("fight", "Fight back", hurt="Cut up"), "skirmish", feud, Cost(heat=1))


def _rivals(m: BladesMatch, trouble: Trouble, seat: str) -> Iterator[Way]:
    tier = _tier(m, trouble)
    for coin in range(tier, -1, -1):
        yield Way(f"pay-{coin}", "Give way", Cost(coin=coin, rep=tier - coin))
    yield Way("stand", "Stand up to them", Cost(faction=trouble.about, status=1))


def _show_of_force(m: BladesMatch, trouble: Trouble, seat: str) -> Iterator[Way]:
    crew, faction = standing.crew_of(m), factions.known(m).get(trouble.about)
    for number, claim in enumerate(crew.claims, 1):
        yield Way(f"yield-{number}", "Give way", Cost(claim=claim.name))
    if not crew.claims:
        yield Way("yield", "Give way", Cost(hold=True))
    if faction and faction.status > factions.WAR:
        yield Way("war", "Go to war", Cost(faction=trouble.about, status=_WAR))
    else:
        yield _played(m, "war", "Fight on", Cost(harm=2, heat=1), "Cut up")


def _unquiet_dead(m: BladesMatch, trouble: Trouble, seat: str) -> Iterator[Way]:
    """Hiring is an activity: one of the scoundrel's own, or an extra one (SC18)."""
    haunted = (FREE, FREE) if m.options.gm else (Cost(stress=2), Cost(stress=1))
    texts = ("The ghost stays.", "The ghost is driven off, for now.", "The ghost is gone for good.")
    acquiring = abilities.Situation("asset")
    given = [x for x in abilities.held(m, seat, "dice", acquiring) if not x.optional]
    pool = (("Tier", standing.tier(m)), *((x.source, x.grant.amount) for x in given))
    shift = abilities.amount(m, seat, "result", acquiring)
    what = "for the occultist’s work"
    gamble = Gamble(what, pool, (*haunted, FREE), texts, hired=True, shift=shift)
    for key, price in (("time", Cost(activity=True)), ("coin", Cost(coin=1)), ("rep", Cost(rep=1))):
        yield Way(f"hire-{key}", "Hire an occultist", price, gamble)
    way = Way("face", "Deal with it yourself", hurt="Chilled")
    yield _tried(m, seat, way, "attune", Cost(harm=2), Cost(stress=1))


_WAYS: dict[str, Callable[[BladesMatch, Trouble, str], Iterator[Way]]] = {
    "Arrest": _arrest,
    "Cooperation": _cooperation,
    "Demonic Notice": _demonic_notice,
    "Flipped": _flipped,
    "Gang Trouble": _gang_trouble,
    "Interrogation": _interrogation,
    "Questioning": _questioning,
    "Reprisals": _reprisals,
    "Rivals": _rivals,
    "Show of Force": _show_of_force,
    "The Usual Suspects": _usual_suspects,
    "Unquiet Dead": _unquiet_dead,
}


def price(m: BladesMatch, seat: str, way: Way) -> str:
    """What it costs and leads to, apart from any roll."""
    after = {
        "prison": "prison, which clears heat and a wanted level",
        "scapegoat": "their sentence clears heat and a wanted level",
        "reprisals": "the entanglement Reprisals",
        "story": "play it out with the GM",
        None: "",
    }[way.then]
    return "; ".join(filter(None, (costs.describe(m, seat, way.cost), after)))


def outcomes(m: BladesMatch, seat: str, gamble: Gamble) -> list[tuple[Fraction, str]]:
    """Each with its chance, and in words: what it costs, or else what happens."""
    return [
        (chance, costs.describe(m, seat, cost) or text.rstrip(".").lower())
        for chance, cost, text in zip(chances(gamble), gamble.costs, gamble.texts, strict=True)
    ]
