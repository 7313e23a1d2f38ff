"""Sheets for the ready-made scoundrels, for each playbook and for each type of crew."""

from collections.abc import Iterable, Iterator, Mapping

from backroom.engine import as_key, listed
from backroom.engine import components as c
from backroom.games.blades.content import sheets
from backroom.games.blades.content.abilities import Ability, Claim, Upgrade
from backroom.games.blades.content.ability_text import describe
from backroom.games.blades.content.crews import CrewType
from backroom.games.blades.content.playbooks import Item, Playbook
from backroom.games.blades.content.score import Score
from backroom.games.blades.options import Options
from backroom.games.blades.rules.crew import advances, standing


def scoundrel(pack: Score, sheet: sheets.Sheet) -> c.Sheet:
    book = pack.playbook_by_key.get(as_key(sheet.playbook or ""))
    facts = {
        "Alias": sheet.alias,
        "Playbook": sheet.playbook,
        "Background": sheet.background,
        "Heritage": sheet.heritage,
        "Vice": sheet.vice,
    }
    blocks: list[c.Block] = []
    if known := tuple(c.Stat(label, value) for label, value in facts.items() if value):
        blocks.append(c.Stats(known))
    actions = {as_key(name): dots for name, dots in sheet.actions.items()}
    effects = {as_key(name): dots for name, dots in sheet.effects.items()}
    blocks += [*_ratings(pack, actions, effects), *_condition(pack, sheet)]
    blocks.append(c.Heading("What they have"))
    for label, names in (
        ("Fine items", sheet.fine_items),
        ("Purveyor", (sheet.purveyor,) if sheet.purveyor else ()),
        ("Friends", sheet.friends),
        ("Rivals", sheet.rivals),
    ):
        blocks += [c.Text("; ".join(names), label)] * bool(names)
    for own in sheet.abilities:
        whole = own if own.text or own.grants else pack.ability_by_key.get(as_key(own.name), own)
        blocks.append(_ability(whole))
    blocks += _gear((*sheet.items, *(book.items if book else ()), *pack.items))
    blocks += [c.Text(book.trigger, "Earns XP")] if book and book.trigger else []
    blocks += [c.Text(sheet.notes, "Notes")] if sheet.notes else []
    return c.Sheet(sheet.name, tuple(blocks), sheet.look or "")


def playbook(pack: Score, book: Playbook | None) -> c.Sheet:
    """An empty sheet, with what this playbook offers."""
    book = book or Playbook("Scoundrel")
    actions = {as_key(name): dots for name, dots in book.actions.items()}
    blocks: list[c.Block] = [
        c.Blanks(("Name", "Look", "Background", "Heritage", "Vice, and its purveyor")),
        *_ratings(pack, actions, {}),
        *_condition(pack, sheets.Sheet(book.name)),
    ]
    if book.abilities:
        blocks += [c.Heading("Abilities"), c.Items(tuple(map(_ability, book.abilities)), "boxes")]
    if book.friends:
        blocks.append(c.Text("; ".join(book.friends), "A friend and a rival"))
    blocks += _gear((*book.items, *pack.items))
    blocks += [c.Text(book.trigger, "Earns XP")] * bool(book.trigger)
    return c.Sheet(book.name, tuple(blocks), book.text)


def _ratings(
    pack: Score, actions: Mapping[str, int], effects: Mapping[str, int]
) -> Iterator[c.Block]:
    """Each attribute's actions stand in a column, under its track of XP."""
    yield c.Heading("Actions")
    xp = (c.Track(f"{x.capitalize()} XP", sheets.TRACKS[x]) for x in sheets.ATTRIBUTES)
    yield c.Tracks(tuple(xp))
    columns = [[x for x in pack.actions if x.attribute == each] for each in sheets.ATTRIBUTES]
    dots = [
        c.Track(column[row].name, sheets.MOST_DOTS, actions.get(as_key(column[row].name), 0))
        if row < len(column)
        else c.Track("", 0)
        for row in range(max(map(len, columns)))
        for column in columns
    ]
    yield c.Tracks(tuple(dots), "dots")
    yield c.Heading("Effects, for the quick start")
    rated = (
        c.Track(x.name, sheets.MOST_DOTS, effects.get(as_key(x.name), 0)) for x in pack.effects
    )
    yield c.Tracks(tuple(rated), "dots")


def _condition(pack: Score, sheet: sheets.Sheet) -> Iterator[c.Block]:
    options = Options()
    yield c.Heading("Condition")
    tracks = [
        c.Track("Stress", sheet.stress_boxes or options.stress_boxes),
        c.Track("Trauma", sheet.trauma_boxes or options.traumas),
        c.Track("Playbook XP", sheets.TRACKS["playbook"]),
        c.Track("Healing", sheets.HEALING_SEGMENTS),
        c.Track(f"Armor: has {sheet.armor}" if sheet.armor else "Armor", sheets.MOST_ARMOR),
        c.Track("Special armor", 1),
    ]
    yield c.Tracks(tuple(tracks))
    yield c.Text(", ".join(pack.traumas), "Traumas", "aside")
    yield c.Blanks(("Harm 1", "Harm 1", "Harm 2", "Harm 2", "Harm 3"))
    coin = f"Coin: {sheet.coin} at first" if sheet.coin else "Coin"
    stash = f"Stash: {sheet.stash} at first" if sheet.stash else "Stash"
    yield c.Blanks((coin, stash, "Load: " + ", ".join(f"{k} {n}" for k, n in sheets.LOADS.items())))


def _ability(ability: Ability) -> c.Text:
    notes = []
    if isinstance(ability, Upgrade):
        notes += [f"{ability.boxes} boxes"] * (ability.boxes > 1)
        notes += [f"up to {ability.times} times"] * (ability.times > 1)
    if isinstance(ability, Claim) and ability.after:
        notes.append(f"after {listed(ability.after, 'or')}")
    return c.Text(describe(ability), ability.name + f" ({', '.join(notes)})" * bool(notes))


def _gear(items: Iterable[Item]) -> list[c.Block]:
    def named(item: Item) -> str:
        notes = [str(item.load)] + ["fine"] * item.fine + [f"{item.armor} armor"] * bool(item.armor)
        return f"{item.name} ({', '.join(notes)})"

    text = "; ".join(map(named, items))
    return [c.Text(text, "Gear, with its load", "aside")] if text else []


def crew(kind: CrewType) -> c.Sheet:
    tracks = (
        c.Track("Rep", standing.MOST_REP, note="Each turf takes a box off the end."),
        c.Track("Crew XP", advances.TRACK, note=kind.trigger),
        c.Track("Heat", standing.MOST_HEAT),
        c.Track("Wanted level", standing.MOST_WANTED),
        c.Track("Tier", standing.MOST_TIER),
    )
    coin = f"Coin, up to {standing.COIN_LIMITS[0]} at first"
    blocks: list[c.Block] = [
        c.Blanks(("Name", "Reputation", "Lair", "Hunting grounds", "Hold", coin)),
        c.Tracks(tracks[:2]),
        c.Tracks(tracks[2:]),
    ]
    cohorts = [" ".join((x.name, f"({', '.join((x.kind, *x.types))})")) for x in kind.cohorts]
    for label, names in (
        ("Starts with", (*kind.starts_with, *cohorts)),
        ("Operations", kind.operations),
        ("Contacts", kind.contacts),
    ):
        blocks += [c.Text("; ".join(names), label)] * bool(names)
    lists: dict[str, Iterable[Ability]] = {
        "Abilities": kind.abilities,
        "Upgrades": kind.upgrades,
        "Claims": kind.claims,
    }
    for heading, abilities in lists.items():
        blocks += _to_tick(heading, abilities)
    return c.Sheet(f"Crew: {kind.name}", tuple(blocks), kind.text)


def _to_tick(heading: str, abilities: Iterable[Ability]) -> list[c.Block]:
    items = tuple(map(_ability, abilities))
    return [c.Heading(heading), c.Items(items, "boxes")] if items else []


def any_crew(pack: Score) -> Iterator[c.Sheet]:
    blocks = (*_to_tick("Upgrades", pack.upgrades), *_to_tick("Prison claims", pack.prison_claims))
    if blocks and pack.crew_types:
        header = "Cohort", "Gang or expert", "Types", "Edges and flaws", "Harm"
        cohorts = c.Heading("Cohorts"), c.Table(header, (("",) * len(header),) * 3)
        yield c.Sheet("Any crew", (*blocks, *cohorts), "Keep it with the crew’s own sheet.")
