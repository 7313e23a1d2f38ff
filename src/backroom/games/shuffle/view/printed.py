"""A set of cards as it is printed: the decks, the city's boards and a page of rules."""

import re
from collections.abc import Iterable

from backroom.engine import components as c
from backroom.engine import picture_url
from backroom.games.shuffle import wording
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.content.cards import PATROL_GOON, Agenda, Card, Change, Noir, Scene
from backroom.games.shuffle.content.grid import COLUMNS, LEVELS
from backroom.games.shuffle.options import MOST_PLAYERS
from backroom.games.shuffle.rules.setting_up import HAND
from backroom.games.shuffle.view.guide import TERMS, terms_of

_LOOK = c.Look("#14110f", "#a81c24", "mono", "rain")
_CREDIT = (
    "The Big Shuffle and Above The Law are their makers’ games, known to us through a fan’s rules "
    "summary. This unofficial set uses their rules, and none of their text or art."
)
_COLOURS: dict[str, c.Colour] = {
    "who": "red",
    "what": "orange",
    "where": "blue",
    "action": "red",
    "loot": "yellow",
    "goon": "grey",
    "reaction": "green",
    "patrol": "blue",
}
_LEVELS = {
    "uptown": "Inactive. A scene here can move down.",
    "midtown": "The top scene is active, and counts for a win.",
    "downtown": "Inactive. A scene here can move up.",
}
_COLUMN_PATROLS = "Lay a column’s Patrol off the boards, above that column of Uptown."
_SETTING_UP = (
    "Lay the three boards one above another, Midtown in the middle. Without the expansion, put "
    "away the cards marked Above The Law.",
    "Shuffle each column’s scenes into a face-down stack in Midtown. A scene that opens a column "
    "goes on top if you are as many as it says, and otherwise out of the game. Cover each stack "
    "with its title card.",
    "Choose who goes first, and pick characters clockwise. Deal everyone an informant, face up, "
    f"and {HAND} Noir cards.",
    "Deal each player a secret agenda, and put another face down between every two neighbours, "
    "for both to read. Two players share two. Shuffle the Scene Change deck.",
)
_TURN = (
    c.Text("If you like, use one, from any card that lies before you or is active.", "Ability"),
    c.Text("Take one Noir card. A hand has no limit.", "Draw"),
    c.Text("One Action, Loot or Patrol; or attempt a Scene Change; or pass.", "Play"),
)
_ATTEMPT = (
    "Name a stack’s top scene, and up or down. The card shows the difficulty of each.",
    "The Patrols on its column, and on the level that it would leave, take effect.",
    "Turn up a Scene Change card. If it orders the Big Shuffle, do that and stop.",
    "Clockwise from you, each player hires one goon, for or against, or passes for good.",
    "If your influence reaches the difficulty, the scene moves one level, to the top of that "
    "stack. Turn up whatever scene is now on top in Midtown.",
    "Discard the goons, the revealed card, and any Loot that counted unless it says to keep it. "
    f"Each goon of {PATROL_GOON} or more then lets its player post or move a Patrol.",
)
_FINE_POINTS = (
    "A card beats these rules. Skip any effect that cannot be carried out, and do the rest.",
    "Nothing moves in a column until its title card has gone. A Big Shuffle leaves it in place.",
    "Scenes in Uptown and Downtown lie face up, but their text does nothing.",
    "An empty deck is made again from its discards.",
)
_ONLY_ON_SCREEN = ("Passing ahead",)


def components(pack: CardSet) -> c.Components:
    scenes = [
        _deck(f"The {x.capitalize()}", "Scene", (s for s in pack.scenes if s.column == x), x)
        for x in COLUMNS
    ]
    decks = (
        _deck("Characters", "Character", pack.characters),
        _deck("Informants", "Informant", pack.informants),
        c.Deck("Titles", tuple(map(_title, COLUMNS))),
        *scenes,
        _deck("Agendas", "Agenda", pack.agendas),
        _deck("Noir", "", pack.noir),
        _deck("Scene Change", "Scene Change", pack.scene_changes),
    )
    return c.Components(
        title=pack.name,
        premise=pack.premise,
        look=_LOOK,
        needs=(f"2 to {_seats(pack)} players", "No dice"),
        credit=_CREDIT,
        rules=(_rules(pack),),
        boards=tuple(map(_board, LEVELS)),
        decks=tuple(each for each in decks if each.cards),
    )


def _seats(pack: CardSet) -> int:
    return min(MOST_PLAYERS, len(pack.characters), len(pack.agendas) // 2)


def _deck(name: str, kind: str, cards: Iterable[Card], colour: str = "") -> c.Deck:
    printed = (c.Card(_face(x, kind), getattr(x, "copies", 1)) for x in cards)
    return c.Deck(name, tuple(printed), _COLOURS.get(colour))


def _face(card: Card, kind: str) -> c.Face:
    stats: tuple[c.Stat, ...] = ()
    text: tuple[c.Text, ...] = tuple(
        map(c.Text, re.split(r"(?<=\.) (?!Then )", wording.text(card)))
    )
    colour = None
    if isinstance(card, Scene):
        kind, colour = f"{card.column.capitalize()} scene", _COLOURS[card.column]
        stats = c.Stat("▲ Up", str(card.up)), c.Stat("▼ Down", str(card.down))
    elif isinstance(card, Noir):
        kind, colour = wording.KINDS[card.kind], _COLOURS[card.kind]
        stats = (c.Stat("Strength", str(card.strength)),) * (card.kind == "goon")
    elif isinstance(card, Change) and not card.shuffles:
        stats = (c.Stat("Modifier", wording.signed(card.modifier)),)
    elif isinstance(card, Agenda):
        text = tuple(c.Text(getattr(card, x), x.capitalize(), colour=_COLOURS[x]) for x in COLUMNS)
    footer = "Above The Law" * card.expansion
    flavour, picture = card.flavour or "", picture_url(card.picture)
    return c.Face(card.name, kind, stats, text, flavour, footer, colour, picture)


def _title(column: str) -> c.Card:
    stats, text = (c.Stat("Difficulty", "1"),), (c.Text(TERMS["Title card"]),)
    return c.Card(
        c.Face(f"The {column.capitalize()}", "Title card", stats, text, colour=_COLOURS[column])
    )


def _board(level: str) -> c.Board:
    name = level.capitalize()
    stacks = (c.Space(f"The {x.capitalize()}", _LEVELS[level]) for x in COLUMNS)
    patrol = c.Space(f"{name} Patrol", f"Bears on every scene that would leave {name}.")
    reference: dict[str, tuple[c.Block, ...]] = {
        "uptown": (c.Heading("Patrols"), c.Text(f"{TERMS['Patrol']} {_COLUMN_PATROLS}")),
        "midtown": (c.Heading("Your turn"), c.Items(_TURN, "numbers")),
        "downtown": (c.Heading("A Scene Change"), c.Items(tuple(map(c.Text, _ATTEMPT)), "numbers")),
    }
    return c.Board(name, (*stacks, patrol), reference[level])


def _rules(pack: CardSet) -> c.Sheet:
    goal = (
        "Each of your three agendas names a Who, a What and a Where. You win the moment that, on "
        "your own turn, each of the three top scenes in Midtown is on one of them."
    )
    blocks: tuple[c.Block, ...] = (
        c.Text(goal, "The goal"),
        c.Heading("Setting up"),
        c.Items(tuple(map(c.Text, _SETTING_UP)), "numbers"),
        c.Heading("Your turn"),
        c.Items(_TURN, "numbers"),
        c.Heading("A Scene Change"),
        c.Items(tuple(map(c.Text, _ATTEMPT)), "numbers"),
        c.Heading("Terms"),
        *(
            c.Text(text, term)
            for term, text in terms_of(pack).items()
            if term not in _ONLY_ON_SCREEN
        ),
        c.Heading("Fine points"),
        c.Items(tuple(map(c.Text, _FINE_POINTS))),
    )
    return c.Sheet("How to play", blocks, columns=2)
