"""The decks: actions, rewards, damage, scars, enemies and behaviour."""

from backroom.engine import as_key, as_sentence, listed, picture_url
from backroom.engine import components as c
from backroom.games.angels import wording
from backroom.games.angels.content.behaviour import Behaviour, Side
from backroom.games.angels.content.campaign import Campaign, EnemyKind
from backroom.games.angels.content.cards import (
    MOST_HEROES,
    Card,
    CardKind,
    Damage,
    Dossier,
    Scar,
    Status,
)
from backroom.games.angels.view.guide import card_face

_COLOURS: dict[CardKind, c.Colour] = {
    "move": "blue",
    "attack": "red",
    "interact": "orange",
    "effect": "purple",
}


def decks(pack: Campaign) -> tuple[c.Deck, ...]:
    owners: dict[str, list[Dossier]] = {}
    for hero in pack.heroes:
        for key in dict.fromkeys(map(as_key, (*hero.basic, *hero.personal, *hero.locked))):
            owners.setdefault(key, []).append(hero)
    actions = [_owned(pack, key, heroes) for key, heroes in owners.items()]
    rewards = [c.Card(_action(x, "Earned")) for key, x in pack.card.items() if key not in owners]
    behaviours = [c.Card(_side(x, "red"), reverse=_side(x, "yellow")) for x in pack.behaviours]
    every = (
        c.Deck("Actions", tuple(actions)),
        c.Deck("Rewards", tuple(rewards), "green"),
        c.Deck("Damage", tuple(map(_damage, pack.damage)), "red"),
        c.Deck("Scars", tuple(map(_scar, pack.scars)), "grey"),
        c.Deck("Enemies", tuple(map(_enemy, pack.enemies)), "grey"),
        c.Deck("Statuses", tuple(map(_status, pack.statuses)), "orange"),
        c.Deck("Behaviour", tuple(behaviours)),
    )
    return tuple(deck for deck in every if deck.cards)


def _owned(pack: Campaign, key: str, heroes: list[Dossier]) -> c.Card:
    """A copy for each hero who could hold it at one table."""
    whose = "Every hero" if len(heroes) == len(pack.heroes) else f"{len(heroes)} heroes"
    if len(heroes) < 3:
        whose = listed(hero.name for hero in heroes)
    locked = all(key in map(as_key, hero.locked) for hero in heroes)
    face = _action(pack.card[key], whose + " · locked at first" * locked)
    return c.Card(face, min(len(heroes), MOST_HEROES))


def _action(card: Card, footer: str) -> c.Face:
    told = card_face(card)
    stats = c.Stat("Cooldown", str(card.cooldown)), c.Stat("Dice", str(card.dice))
    text = [c.Text(told.text)]
    if boost := told.boost:
        text.append(c.Text(boost.text, f"{boost.colour.capitalize()} boost", colour=boost.colour))
    kind, colour = card.kind.capitalize(), _COLOURS[card.kind]
    flavour, picture = card.flavour or "", picture_url(card.picture)
    return c.Face(card.name, kind, stats, tuple(text), flavour, footer, colour, picture)


def _damage(card: Damage) -> c.Card:
    text = c.Text(f"{wording.damage(card)}.", "While on your track")
    stats = (c.Stat("Slot", str(card.slot)),)
    picture = picture_url(card.picture)
    face = c.Face(card.name, "Damage", stats, (text,), colour="red", picture=picture)
    return c.Card(face, card.copies)


def _scar(scar: Scar) -> c.Card:
    text = c.Text(f"{wording.scar(scar)}.", "For the rest of the campaign")
    face = c.Face(scar.name, "Scar", text=(text,), colour="grey", picture=picture_url(scar.picture))
    return c.Card(face, MOST_HEROES)


def _status(status: Status) -> c.Card:
    text = c.Text(wording.status(status), "While a figure has any")
    return c.Card(c.Face(status.name, "Status", text=(text,), colour="orange"))


def _enemy(kind: EnemyKind) -> c.Card:
    named = ("health", "shields", "steps", "range", "damage")
    stats = tuple(c.Stat(x.capitalize(), str(getattr(kind, x))) for x in named)
    text = (c.Text(as_sentence("its damage is unblockable")),) * kind.unblockable
    text += tuple(map(c.Text, wording.kind(kind, hidden=True)))
    picture = picture_url(kind.picture)
    return c.Card(c.Face(kind.name, "Enemy", stats, text, kind.text or "", "", "grey", picture))


def _side(card: Behaviour, side: Side) -> c.Face:
    lines = [c.Text(wording.line(x), f"{n}.") for n, x in enumerate(card.lines(side), 1)]
    text = tuple(lines or [c.Text("They do nothing.")])
    footer = "Then orange enemies do the same"
    return c.Face(card.name, f"{side.upper()} enemies", text=text, footer=footer, colour=side)
