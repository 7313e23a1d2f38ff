"""A board for each hero, and the sheets on which a mission and the campaign are kept."""

from backroom.engine import components as c
from backroom.engine import picture_url
from backroom.games.angels import wording
from backroom.games.angels.content.campaign import Campaign
from backroom.games.angels.content.cards import MOST_HEROES, SLOTS, Dossier
from backroom.games.angels.dice import FACES

DIE = c.Stats(tuple(c.Stat(face.name, str(number)) for number, face in FACES.items()))
_LONGEST_TRACK = 30


def _counter(label: str, most: int, note: str = "") -> c.Track:
    return c.Track(label, most + 1, marks=tuple(map(str, range(most + 1))), note=note)


def _empty(header: tuple[str, ...], rows: int) -> c.Table:
    return c.Table(header, (("",) * len(header),) * rows)


def hero_board(hero: Dossier) -> c.Board:
    spaces = tuple(
        c.Space(f"Slot {n}", f"A Rest moves it to slot {n - 1}." if n > 1 else "A Rest frees it.")
        for n in range(1, SLOTS + 1)
    )
    blocks: list[c.Block] = [
        c.Tracks((_counter("Shields", hero.shields), _counter("Focus", hero.focus)), "spaces"),
        DIE,
        c.Text(f"{', '.join((*hero.basic, *hero.personal))}.", "Starts with"),
    ]
    blocks += map(c.Text, wording.own_rules(hero.rules))
    if hero.locked:
        blocks.append(c.Text(f"{', then '.join(hero.locked)}.", "Each win unlocks one"))
    blocks.append(c.Text(hero.story, style="story"))
    picture = picture_url(hero.picture)
    return c.Board(f"{hero.name}, {hero.role}", spaces, tuple(blocks), picture=picture)


def mission_sheet(pack: Campaign) -> c.Sheet:
    stages = (stage for mission in pack.missions for stage in mission.stages)
    turns = max(x.turns + x.turns_per_hero * (MOST_HEROES - 2) for x in stages)
    note = "It drops by one after each hero’s turn. Write down any turns beyond its end."
    track = _counter("Turn track", min(turns // 10 * 10 + 9, _LONGEST_TRACK - 1), note)
    blocks = (
        c.Blanks(("Mission", "Stage", "Last hero to act")),
        c.Tracks((track,), "spaces"),
        c.Heading("Enemies"),
        _empty(
            ("Enemy, by its name or kind", "Colour", "Initiative", "Health that it has left"), 18
        ),
    )
    return c.Sheet("Mission sheet", blocks, pack.name)


def campaign_sheet(pack: Campaign) -> c.Sheet:
    missions = tuple((x.name, "", "") for x in pack.missions)
    blocks = (
        c.Table(("Mission", "Attempts", "Won"), missions),
        c.Heading("The team"),
        _empty(("Hero", "Player", "Marks, by colour", "Scars that they bear"), MOST_HEROES),
        c.Heading("The story so far"),
        _empty(("Flags", "Companions", "Shared cards"), 10),
    )
    return c.Sheet("Campaign record", blocks, pack.name)
