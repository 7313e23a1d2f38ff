"""What the GM does to the crew: the story's events, and corrections, each of which is logged."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import Field, Form, IllegalMove, Values, as_key
from backroom.games.blades.content.abilities import Ability, Claim
from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.forms.ability_fields import ability_fields
from backroom.games.blades.forms.crew import fields, play
from backroom.games.blades.forms.offers import NONE, Offer, choice, correct, flag, referees, worded
from backroom.games.blades.rules import abilities, gm
from backroom.games.blades.rules.crew import advances, chores, claims, cohorts, standing, upgrades
from backroom.games.blades.rules.crew.standing import amend, crew_of
from backroom.games.blades.state import BladesMatch

_OWED = {"advances": "Advances to take", "boxes": "Upgrade boxes to mark"}
_LISTS = {
    "abilities": "Ability",
    "upgrades": "Upgrade",
    "claims": "Claim",
    "added_claims": "On the map",
    "prison_claims": "Prison claim",
    "cohorts": "Cohort",
}
_TRAITS = {"types": "Types", "edges": "Edges", "flaws": "Flaws"}
NEW = "new"


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if not referees(m, seat):
        return
    for form, apply in _offers(m):
        yield replace(form, overrules=not m.options.gm), apply


def _offers(m: BladesMatch) -> Iterator[Offer]:
    crew = crew_of(m)
    owed = [
        Field(name, label, "number", high=99, default=getattr(crew, name))
        for name, label in _OWED.items()
    ]
    how = "The numbers are set as they are, and nothing follows from them."
    yield Form("crew-correct", "Correct the crew", (*fields.numbers(crew), *owed), how), _correct
    if not m.options.gm:
        return
    yield _event(m), _happen
    if living := [n for n, x in enumerate(crew.cohorts) if x.harm < cohorts.DESTROYED]:
        yield _harming(m, living), _harm
    if not play.at_ease(m):
        return
    yield _adding(m), _add
    claim = (Field("name", "Claim", "name"), flag("held", "The crew holds it", True))
    yield Form("crew-claim", "Seize or lose a claim", claim), _move_claim
    yield _cohort(m), _write_cohort
    if isinstance(m.step, gm.Floor) and (owned := _removable(m)):
        what = (choice("what", "Remove", owned),)
        yield Form("crew-remove", "Take off the crew’s sheet", what), _remove


def _correct(m: BladesMatch, seat: str, values: Values) -> None:
    crew = crew_of(m)
    fields.check_heat(values)
    changes = {name: value for name, value in values.items() if value != getattr(crew, name)}
    if not changes:
        raise IllegalMove("That changes nothing.")
    amend(m, **changes)
    names = {"tier": "Tier", "xp": "XP", "wanted": "wanted level", "boxes": "upgrade boxes"}
    told = [f"{names.get(x, x)} from {getattr(crew, x)} to {now}" for x, now in changes.items()]
    correct(m, seat, f"the crew’s sheet: {', '.join(told)}")


def _event(m: BladesMatch) -> Form:
    crew, lair = crew_of(m), [(NONE, "As it is")]
    if crew.lair_lost:
        lair.append(("restored", "The crew has one again"))
    else:
        lair.append(("lost", "It is lost"))
        lair += [("safe", "The threat is over")] * crew.lair_threatened
        hidden = abilities.amount(m, None, "hidden-lair") and not crew.lair_found
        lair += [("found", "It is found out")] * bool(hidden)
    more = [
        Field(name, f"{label} gained", "number", low=low, high=30, default=0)
        for name, label, low in (("heat", "Heat", -9), ("rep", "Rep", -12), ("coin", "Coin", -99))
    ]
    asked = (
        Field("why", "Why", "name", optional=True),
        *more,
        Field("xp", "XP gained", "number", high=advances.TRACK, default=0),
        flag("hold", "The crew loses hold"),
        choice("lair", "The lair", lair, NONE),
    )
    how = "The rules follow from it: a full track of heat is a wanted level. Use − for a loss."
    return Form("crew-event", "Something happens to the crew", asked, how)


def _happen(m: BladesMatch, seat: str, values: Values) -> None:
    why = values["why"] or "the GM’s call"
    gains = {
        "heat": standing.gain_heat,
        "rep": standing.gain_rep,
        "coin": standing.gain_coin,
        "xp": advances.mark,
    }
    if values["lair"] == NONE and not any(values[name] for name in (*gains, "hold")):
        raise IllegalMove("That changes nothing.")
    if -values["coin"] > crew_of(m).coin:
        raise IllegalMove(f"The crew has only {crew_of(m).coin} coin.")
    for name, gain in gains.items():
        if values[name]:
            gain(m, values[name], why)
    if values["hold"]:
        standing.lose_hold(m, why)
    match values["lair"]:
        case "lost":
            claims.lose_lair(m)
        case "restored":
            claims.restore_lair(m)
        case "safe":
            amend(m, lair_threatened=False)
            m.tell("lair_safe")
        case "found":
            amend(m, lair_found=chores.TO_RELOCATE)
            m.tell("lair_found", coin=standing.tier(m))


def _harming(m: BladesMatch, living: list[int]) -> Form:
    levels = [(str(n), str(n)) for n in range(1, cohorts.DESTROYED + 1)]
    asked = [play.cohort_field(m, living), choice("levels", "Levels of harm", levels, "1")]
    if sources := dict.fromkeys(x.source for n in living for x in cohorts.armor(m, n)):
        asked.append(flag("armor", f"It marks armor, for one level less ({', '.join(sources)})"))
    return Form("cohort-harm", "Harm a cohort", tuple(asked))


def _harm(m: BladesMatch, seat: str, values: Values) -> None:
    index, armored = int(values["cohort"]) - 1, values.get("armor", False)
    if armored and not cohorts.armor(m, index):
        raise IllegalMove(f"{crew_of(m).cohorts[index].name}: no armor is left to mark.")
    cohorts.harm(m, index, int(values["levels"]), armored=armored)


def _adding(m: BladesMatch) -> Form:
    kinds = [
        ("abilities", "A special ability"),
        ("upgrades", "An upgrade"),
        ("claims", "A claim that it holds"),
        ("added_claims", "A claim to go after"),
        ("prison_claims", "A prison claim"),
    ]
    path = "For a claim on the map. Left empty, the path is from the lair."
    asked = (
        choice("what", "Add", kinds, "abilities"),
        *ability_fields(m, crew=True),
        Field("after", "A path leads to it from", "name", path, optional=True),
    )
    how = "It costs nothing. For something in the pack, its name is enough."
    return Form("crew-add", "Add to the crew’s sheet", asked, how)


def _add(m: BladesMatch, seat: str, values: Values) -> None:
    what, entry = values["what"], fields.written(m, values)
    owned = getattr(crew_of(m), what)
    most = {"abilities": upgrades.MOST_ABILITIES, "upgrades": upgrades.MOST_UPGRADES}
    fields.check_room(owned, most.get(what, claims.MOST_CLAIMS), "of these")
    if what != "upgrades":
        fields.check_new(owned, entry.name)
    elif upgrades.times_taken(m, entry.name) >= getattr(entry, "times", 2):
        raise IllegalMove(f"The crew has taken {entry.name} as often as it can.")
    on_map = as_key(entry.name) in claims.keys(claims.on_map(m))
    if what == "added_claims" and on_map:
        raise IllegalMove(f"{entry.name} is on the map already.")
    if what.endswith("claims") and what != "prison_claims" and not on_map:
        _draw_claim(m, entry, values["after"])
    elif what == "claims":
        entry = next(x for x in claims.on_map(m) if as_key(x.name) == as_key(entry.name))
    if what == "upgrades":
        upgrades.gain_upgrade(m, entry, quietly=True)
    elif what != "added_claims":
        amend(m, **{what: (*owned, claims.kept(m, entry))})
    correct(m, seat, f"the crew’s sheet: adds “{entry.name}” ({_LISTS[what].lower()})")


def _draw_claim(m: BladesMatch, entry: Ability, after: str | None) -> None:
    known = {as_key(each.name): each.name for each in claims.on_map(m)}
    if after and as_key(after) not in known:
        raise IllegalMove(f"There is no claim called {after} on the map.")
    fields.check_room(crew_of(m).added_claims, claims.MOST_CLAIMS, "claims of your own")
    drawn = Claim(entry.name, entry.text, entry.grants, (known[as_key(after)],) if after else ())
    amend(m, added_claims=(*crew_of(m).added_claims, drawn))


def _move_claim(m: BladesMatch, seat: str, values: Values) -> None:
    name, crew = values["name"], crew_of(m)
    if not values["held"]:
        if as_key(name) not in claims.keys(crew.claims):
            raise IllegalMove(f"The crew holds no claim called {name}.")
        claims.lose(m, name)
        return
    fields.check_new(crew.claims, name)
    if as_key(name) not in claims.keys(claims.on_map(m)):
        raise IllegalMove(f"There is no claim called {name} on the map. Add it to the sheet first.")
    claims.seize(m, name)


def _cohort(m: BladesMatch) -> Form:
    which = [(str(n), x.name) for n, x in enumerate(crew_of(m).cohorts, 1)]
    two = "One or two, with a comma between."
    asked = (
        choice("cohort", "Cohort", [(NEW, "A new one"), *which], NEW),
        Field("name", "Name", "name"),
        choice("kind", "It is", [("gang", "A gang"), ("expert", "An expert")], "gang"),
        *(Field(name, label, "name", two, optional=True) for name, label in _TRAITS.items()),
        choice("harm", "Harm", worded(cohorts.CONDITIONS), cohorts.CONDITIONS[0]),
    )
    return Form("crew-cohort", "Write a cohort", asked, "It costs no upgrade boxes.")


def _write_cohort(m: BladesMatch, seat: str, values: Values) -> None:
    every, name = crew_of(m).cohorts, values["name"]
    index = len(every) if values["cohort"] == NEW else int(values["cohort"]) - 1
    if any(x.name == name for n, x in enumerate(every) if n != index):
        raise IllegalMove(f"There is a cohort called {name} already.")
    if index == len(every):
        fields.check_room(every, cohorts.MOST_COHORTS, "cohorts")
        amend(m, cohorts=(*every, Cohort(name)))
    traits = {}
    for trait, label in _TRAITS.items():
        traits[trait] = tuple(filter(None, map(str.strip, (values[trait] or "").split(","))))
        if len(traits[trait]) > 2:
            raise IllegalMove(f"{label}: a cohort has two at most.")
    harm = cohorts.CONDITIONS.index(values["harm"])
    begun = crew_of(m).cohorts[index].recruiting * (harm == cohorts.DESTROYED)
    cohorts.amend(m, index, name=name, kind=values["kind"], harm=harm, recruiting=begun, **traits)
    listed = ", ".join((values["kind"], *(x for each in traits.values() for x in each)))
    correct(m, seat, f"the crew’s cohort “{name}”: {listed}, {values['harm']}")


def _removable(m: BladesMatch) -> list[tuple[str, str]]:
    """A claim that is held is lost, not removed, and must be before it leaves the map."""
    crew = crew_of(m)
    held = claims.keys(crew.claims)
    found = {
        f"{where} {as_key(each.name)}": f"{label}: {each.name}"
        for where, label in _LISTS.items()
        for each in getattr(crew, where)
        if where != "claims" and not (where == "added_claims" and as_key(each.name) in held)
    }
    for each, _ in crew.part_paid:
        found[f"part_paid {as_key(each.name)}"] = f"Part paid: {each.name}"
    return list(found.items())


def _remove(m: BladesMatch, seat: str, values: Values) -> None:
    label = dict(_removable(m))[values["what"]]
    where, key = values["what"].split(" ")
    entries = list(getattr(crew_of(m), where))
    names = [as_key((each[0] if where == "part_paid" else each).name) for each in entries]
    del entries[names.index(key)]
    if where == "added_claims":  # a path that led from it now leads from the lair
        entries = [replace(x, after=()) if key in map(as_key, x.after) else x for x in entries]
    amend(m, **{where: tuple(entries)})
    correct(m, seat, f"the crew’s sheet: removes “{label}”")
