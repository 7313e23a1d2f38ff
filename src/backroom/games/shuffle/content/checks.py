"""The checks of a pack that its types cannot express."""

from collections.abc import Iterator

from backroom.engine import Place, Problem, as_key, did_you_mean
from backroom.games.shuffle.content.cards import (
    AT_A_RIVAL,
    COLUMNS,
    STANDING,
    Agenda,
    Card,
    CardSet,
    Change,
    Column,
    Effect,
    Noir,
)
from backroom.games.shuffle.options import MOST_PLAYERS
from backroom.games.shuffle.rules.setting_up import HAND

_LISTS = ("characters", "informants", "scenes", "agendas", "noir", "scene_changes")
_EFFECT_LISTS = ("effects", "ability", "each_turn", "after_success", "after_failure")
_ON_THE_CITY = ("move_scene", "big_shuffle")
_OF_THE_TURN = ("big_shuffle", "influence", "extra_play", "extra_attempt", "cancel")
_FOR_PATROLS = ("influence", "bonuses", "after_success", "after_failure", "goons", "no_goons")
_SEARCHES = ("search_deck", "search_discards")
_OUT_OF_TURN = ("goon", "reaction", "loot")  # a Reaction can put Loot into play
_COPIED = ("noir", "scene_changes")
_INFLUENCE = ("influence", "modifier", "strength")
_ELSEWHERE = "Move the effect to a card of `kind: action`."
LEAST_PLAYERS = 2
LEAST_SCENES = 3  # a Big Shuffle needs one for each level (C25)


def problems(pack: CardSet) -> Iterator[Problem]:
    yield from card_problems(pack)
    yield from _supply(pack)
    yield from _deadlock(pack)


def card_problems(pack: CardSet) -> Iterator[Problem]:
    seen = set()
    for name in _LISTS:
        for n, card in enumerate(getattr(pack, name)):
            if as_key(card.name) in seen:
                advice = "Rename one, or give one `copies`" if name in _COPIED else "Rename one"
                yield (name, n), f"The name {card.name!r} is used twice. {advice}."
            seen.add(as_key(card.name))
            yield from _card(card, (name, n))
    for n, agenda in enumerate(pack.agendas):
        for column in COLUMNS:
            if problem := _agenda_scene_problem(pack, agenda, column):
                yield ("agendas", n, column), problem


def _agenda_scene_problem(pack: CardSet, agenda: Agenda, column: Column) -> str | None:
    name, kind = getattr(agenda, column), f"{column.capitalize()} scene"
    scenes = [each for each in pack.scenes if each.column == column]
    scene = next((each for each in scenes if as_key(each.name) == as_key(name)), None)
    if scene and scene.expansion and not agenda.expansion:
        cause = f"{scene.name!r} is the expansion’s, so {agenda.name!r} must be too."
        return f"{cause} Give it `expansion: true`."
    if scene and scene.opens:
        return f"{scene.name!r} has `opens`, so no agenda can name it. Name another {kind}."
    if scene:
        return None
    if other := pack.scene.get(as_key(name)):
        cause = f"{other.name!r} is in the {other.column.capitalize()}."
        return f"{cause} Name a {kind} here, or change its `column`."
    return did_you_mean(kind, name, (each.name for each in scenes))


def _supply(pack: CardSet) -> Iterator[Problem]:
    """A set must seat two players, and have enough cards for as many as it seats."""
    base = pack.piles[False]
    for column in COLUMNS:
        openers = [x for x in pack.scenes if x.opens and x.column == column]
        if len(openers) > 1:
            at = "scenes", pack.scenes.index(openers[1]), "opens"
            yield at, f"{openers[0].name!r} already opens this column. Give only one `opens`."
        scenes = [x for x in pack.scenes if x.column == column and not x.expansion]
        scenes = [x for x in scenes if (x.opens or 0) <= LEAST_PLAYERS]
        if (short := LEAST_SCENES - len(scenes)) > 0:
            cause = f"The {column.capitalize()} needs {LEAST_SCENES} scenes outside the expansion."
            yield ("scenes",), f"{cause} Add {short} with `column: {column}`."
    for name, least in (("characters", LEAST_PLAYERS), ("agendas", 2 * LEAST_PLAYERS)):
        if (short := least - len(base[name])) > 0:
            cause = f"{LEAST_PLAYERS} players need {least} {name} outside the expansion."
            yield (name,), f"{cause} Add {short}."
    for piles in pack.piles.values():
        seats = min(MOST_PLAYERS, len(piles["characters"]), len(piles["agendas"]) // 2)
        seats, cards = max(LEAST_PLAYERS, seats), len(piles["noir"])
        if cards < HAND * seats:
            there = f"{cards}{' outside the expansion' * (piles is base)}"
            cause = (
                f"{seats} players are dealt {HAND * seats} Noir cards, and the deck has {there}."
            )
            yield ("noir",), f"{cause} Add cards, or raise their `copies`."
            break


def _deadlock(pack: CardSet) -> Iterator[Problem]:
    """A set needs some source of influence, or the title cards can never be removed."""
    cards = [card for name in _LISTS for card in getattr(pack, name)]
    effects = [x for card in cards for name in _EFFECT_LISTS for x in getattr(card, name, ())]
    bonuses = [bonus for card in cards for bonus in getattr(card, "bonuses", ())]
    sources = [getattr(x, key, 0) for x in cards + bonuses for key in _INFLUENCE]
    sources += [each.count for each in effects if each.do in ("influence", "big_shuffle")]
    if max(sources) < 1:
        cause = "Nothing gives influence, so no attempt can remove a title card."
        yield ("characters",), f"{cause} Give characters `influence`, or add goons."


def _card(card: Card, at: Place) -> Iterator[Problem]:
    if isinstance(card, Noir):
        yield from _noir(card, at)
    for name in _EFFECT_LISTS:
        for n, effect in enumerate(getattr(card, name, ())):
            for problem in (*_effect(effect), *_misplaced(card, name, effect)):
                yield (*at, name, n), problem


def _noir(card: Noir, at: Place) -> Iterator[Problem]:
    allowed = {"loot": STANDING, "patrol": _FOR_PATROLS}.get(card.kind, ())
    for name in STANDING:
        if getattr(card, name) and name not in allowed:
            yield (
                (*at, name),
                f"`{name}` does nothing on a card of kind {card.kind}. It is for Loot.",
            )
    if (card.kind == "goon") != (card.strength > 0):
        yield at, f"{card.name!r}: a goon has a `strength`, and no other kind does."
    elif not (card.effects or card.lasts or card.strength):
        yield at, f"{card.name!r} does nothing: give it `effects`."
    if card.against != ("action",) and card.kind != "reaction":
        yield (*at, "against"), "Only a Reaction is played against anything. Leave this out."
    if card.spent and not (
        card.kind == "loot" and (card.ability or card.influence or card.bonuses)
    ):
        yield (*at, "spent"), "Only Loot with an ability or influence can be spent."


def _effect(effect: Effect) -> Iterator[str]:
    if effect.count < 1 and effect.do != "influence":
        yield "Only `influence` takes a count below 1. Raise `count`, or leave it out."
    if effect.do in AT_A_RIVAL and effect.whom in ("you", "everyone"):
        yield f"`{effect.do}` is done to a rival. Make `who` one of rival, rivals and active."
    if effect.do in _OF_THE_TURN and effect.who:
        yield f"`{effect.do}` takes no `who`. Leave it out."
    if (effect.kind and effect.do not in _SEARCHES) or (effect.top and effect.do != "search_deck"):
        yield "`kind` is for searching the deck or the discards, and `top` for the deck."
    if (effect.column or effect.level or effect.direction) and effect.do != "move_scene":
        yield "`column`, `level` and `direction` are for `move_scene`. Leave them out here."
    if (effect.level, effect.direction) in (("uptown", "up"), ("downtown", "down")):
        yield f"No scene can move {effect.direction} from {effect.level}. Change one of the two."


def _misplaced(card: Card, where: str, effect: Effect) -> Iterator[str]:
    kind = card.kind if isinstance(card, Noir) and where == "effects" else None
    against_attempt = isinstance(card, Noir) and kind == "reaction" and "attempt" in card.against
    undecided, change = kind in ("goon", "patrol") or against_attempt, isinstance(card, Change)
    if effect.do == "cancel" and kind != "reaction":
        yield "Only a Reaction can cancel. Put this in the `effects` of a card of `kind: reaction`."
    if effect.do in ("extra_play", "extra_attempt") and kind == "reaction":
        cause = f"A Reaction is played on a rival’s turn, when `{effect.do}` gives nothing."
        yield f"{cause} {_ELSEWHERE}"
    if effect.do in AT_A_RIVAL and effect.who == "active" and kind not in _OUT_OF_TURN:
        yield "Whoever uses this card is the active player. Make `who` rival or rivals."
    if effect.do == "move_scene" and change:
        yield "A Scene Change card can order a Big Shuffle, and move no scene otherwise."
    if effect.do in _ON_THE_CITY and undecided:
        yield f"No scene can move while an attempt is undecided. {_ELSEWHERE}"
    if effect.do == "influence" and (kind == "patrol" or change):
        yield "Give this card’s influence as its `influence` or `modifier`, not as an effect."
    if effect.do == "play_loot" and (undecided or change):
        yield f"No Loot is played while an attempt is undecided. {_ELSEWHERE}"
