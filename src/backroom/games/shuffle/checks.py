"""What the types of a pack cannot say."""

from collections.abc import Iterator

from backroom.engine.documents import Place
from backroom.engine.errors import unknown
from backroom.engine.game import Problem
from backroom.games.shuffle.cards import (
    AT_A_RIVAL,
    COLUMNS,
    STANDING,
    Card,
    CardSet,
    Change,
    Effect,
    Noir,
    as_key,
)

_LISTS = ("characters", "informants", "scenes", "agendas", "noir", "scene_changes")
_EFFECT_LISTS = ("effects", "ability", "each_turn", "after_success", "after_failure")
_ON_THE_CITY = ("move_scene", "big_shuffle")
_OF_THE_TURN = ("big_shuffle", "influence", "extra_play", "extra_attempt", "cancel")
_FOR_PATROLS = ("influence", "bonuses", "after_success", "after_failure", "goons", "no_goons")
_SEARCHES = ("search_deck", "search_discards")
LEAST_SCENES = 3  # a Big Shuffle needs one for each level (C25)


def problems(pack: CardSet) -> Iterator[Problem]:
    seen = set()
    for name in _LISTS:
        for n, card in enumerate(getattr(pack, name)):
            if as_key(card.name) in seen:
                yield (name, n), f"The name {card.name!r} is used twice."
            seen.add(as_key(card.name))
            yield from _card(card, (name, n))
    for column in COLUMNS:
        if len(pack.piles[False][column]) < LEAST_SCENES:
            yield (
                ("scenes",),
                f"The {column.capitalize()} needs {LEAST_SCENES} scenes outside the expansion.",
            )
    for n, agenda in enumerate(pack.agendas):
        for column in COLUMNS:
            at, name = ("agendas", n, column), getattr(agenda, column)
            scene = pack.scene.get(as_key(name))
            if scene is None or scene.column != column:
                names = (each.name for each in pack.scenes if each.column == column)
                yield at, unknown(f"{column.capitalize()} scene", name, names)
            elif scene.expansion and not agenda.expansion:
                yield at, f"{scene.name!r} is the expansion’s, so {agenda.name!r} must be too."


def _card(card: Card, at: Place) -> Iterator[Problem]:
    if isinstance(card, Noir):
        yield from _noir(card, at)
    for name in _EFFECT_LISTS:
        for n, effect in enumerate(getattr(card, name, ())):
            if problem := _effect(effect) or _misplaced(card, name, effect):
                yield (*at, name, n), problem


def _noir(card: Noir, at: Place) -> Iterator[Problem]:
    allowed = {"loot": STANDING, "patrol": _FOR_PATROLS}.get(card.kind, ())
    for name in STANDING:
        if getattr(card, name) and name not in allowed:
            yield (*at, name), f"`{name}` does nothing on a card of kind {card.kind}."
    if (card.kind == "goon") != (card.strength > 0):
        yield at, f"{card.name!r}: a goon has a `strength`, and no other kind does."
    elif not (card.effects or card.lasts or card.strength):
        yield at, f"{card.name!r} does nothing."
    if card.against != ("action",) and card.kind != "reaction":
        yield (*at, "against"), "Only a Reaction is played against anything."
    if card.spent and not (
        card.kind == "loot" and (card.ability or card.influence or card.bonuses)
    ):
        yield (*at, "spent"), "Only Loot with an ability or influence can be spent."


def _effect(effect: Effect) -> str | None:
    if effect.count < 1 and effect.do != "influence":
        return "Only `influence` takes a count below 1."
    if effect.do in AT_A_RIVAL and effect.whom in ("you", "everyone"):
        return f"`{effect.do}` is done to a rival, to all rivals or to the active player."
    if effect.do in _OF_THE_TURN and effect.who:
        return f"`{effect.do}` takes no `who`."
    if (effect.kind and effect.do not in _SEARCHES) or (effect.top and effect.do != "search_deck"):
        return "`kind` is for searching the deck or the discards, and `top` for the deck."
    if (effect.column or effect.level or effect.direction) and effect.do != "move_scene":
        return "`column`, `level` and `direction` are for `move_scene`."
    if (effect.level, effect.direction) in (("uptown", "up"), ("downtown", "down")):
        return f"No scene can move {effect.direction} from {effect.level}."
    return None


def _misplaced(card: Card, where: str, effect: Effect) -> str | None:
    kind = card.kind if isinstance(card, Noir) and where == "effects" else None
    against_attempt = isinstance(card, Noir) and kind == "reaction" and "attempt" in card.against
    if effect.do == "cancel" and kind != "reaction":
        return "Only a Reaction can cancel."
    if isinstance(card, Change) and effect.do == "move_scene":
        return "A Scene Change card can order a Big Shuffle, and move no scene otherwise."
    if effect.do in _ON_THE_CITY and (kind in ("goon", "patrol") or against_attempt):
        return "No scene can move while an attempt is undecided."
    if effect.do == "influence" and (kind == "patrol" or isinstance(card, Change)):
        return "Give this card’s influence as its `influence` or `modifier`, not as an effect."
    if effect.do == "play_loot" and (
        kind in ("goon", "patrol") or against_attempt or isinstance(card, Change)
    ):
        return "No Loot is played while an attempt is undecided."
    return None
