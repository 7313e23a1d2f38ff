"""The checks of a pack that its types cannot express."""

from collections.abc import Iterator

from backroom.engine import Place, Problem, as_key, did_you_mean, grammar
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.content.cards import (
    STANDING,
    Agenda,
    Card,
    Change,
    Lasting,
    Noir,
    Scene,
)
from backroom.games.shuffle.content.grid import COLUMNS, Column
from backroom.games.shuffle.content.rule_types import AT_A_RIVAL, ON_THE_CITY, Effect, Rule
from backroom.games.shuffle.options import MOST_PLAYERS
from backroom.games.shuffle.rules.effects import GRAMMAR
from backroom.games.shuffle.rules.setting_up import HAND

_LISTS = ("characters", "informants", "scenes", "agendas", "noir", "scene_changes")
_EFFECT_LISTS = ("effects", "ability", "each_turn", "after_success", "after_failure")
_FOR_PATROLS = (
    "influence",
    "bonuses",
    "after_success",
    "after_failure",
    "goons",
    "no_goons",
    "rules",
)
_OWN_KEYS = ("who", "kind", "top", "column", "level", "direction")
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
            yield from _card(pack, card, (name, n))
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
    lists = [getattr(card, name, ()) for card in cards for name in _EFFECT_LISTS]
    lists += [rule.effects for card in cards for rule in getattr(card, "rules", ())]
    effects = [x for each in lists for x in grammar.every_effect(each)]
    bonuses = [bonus for card in cards for bonus in getattr(card, "bonuses", ())]
    sources = [getattr(x, key, 0) for x in cards + bonuses for key in _INFLUENCE]
    sources += [each.count for each in effects if each.do in ("influence", "big_shuffle")]
    if max(sources) < 1:
        cause = "Nothing gives influence, so no attempt can remove a title card."
        yield ("characters",), f"{cause} Give characters `influence`, or add goons."


def _card(pack: CardSet, card: Card, at: Place) -> Iterator[Problem]:
    if isinstance(card, Noir):
        yield from _noir(card, at)
        yield from _terms_of_play(pack, card, at)
    for name in _EFFECT_LISTS:
        if effects := getattr(card, name, ()):
            yield from grammar.effect_problems(GRAMMAR, pack, effects, (*at, name))
            yield from _placed(card, name, effects, (*at, name))
    if isinstance(card, Lasting):
        yield from _bonuses(pack, card, at)
        yield from grammar.rule_problems(GRAMMAR, pack, card.rules, (*at, "rules"))
        for n, rule in enumerate(card.rules):
            yield from (((*at, "rules", n), problem) for problem in _rule(card, rule))
            yield from _placed(card, rule, rule.effects, (*at, "rules", n, "effects"))


def _terms_of_play(pack: CardSet, card: Noir, at: Place) -> Iterator[Problem]:
    """A secret condition is allowed, since it is its player who chooses to play the card."""
    yield from grammar.condition_problems(GRAMMAR, pack, card, at, secrets=True)
    if any(each.of == "rival" for each in card.if_ + card.if_any):
        yield at, "No rival is named until a card is played. Put this condition on an effect."
    if card.cost:
        paid = (Effect(do="nothing", cost=card.cost),)
        for place, problem in grammar.effect_problems(GRAMMAR, pack, paid, ()):
            yield (*at, *place[1:]), problem
        yield from _cost(card.cost, (*at, "cost"))


def _cost(cost: tuple[Effect, ...], at: Place) -> Iterator[Problem]:
    if any(each.who not in (None, "you") for each in cost):
        yield at, "A cost is paid by the card’s player. Take out `who`."
    if {"discard", "discard_kind"} <= {each.do for each in cost}:
        yield at, "A cost can have `discard` or `discard_kind`, but not both."


def _bonuses(pack: CardSet, card: Lasting, at: Place) -> Iterator[Problem]:
    for n, bonus in enumerate(card.bonuses):
        place = (*at, "bonuses", n)
        yield from grammar.condition_problems(GRAMMAR, pack, bonus, place)
        if bonus.per:
            yield from GRAMMAR.count_problems(pack, bonus.per, (*place, "per"))
            if GRAMMAR.quantities[bonus.per.count].secret:
                advice = "Use an `influence` effect, whose player can choose to reveal it."
                yield place, f"A bonus for each {bonus.per.count!r} would betray a secret. {advice}"
        elif bonus.most != grammar.MOST_AMOUNT:
            yield place, "`most` limits a bonus that has `per`. Leave it out."
        if any(each.of == "rival" for each in bonus.counts):
            yield place, "A bonus is aimed at no rival. Make `of` you or rivals."


def _rule(card: Lasting, rule: Rule) -> Iterator[str]:
    patrol = isinstance(card, Noir) and card.kind == "patrol"
    if rule.whose == "rival" and (patrol or isinstance(card, Scene)):
        yield "Nobody owns this card, so it has no rivals. Take out `whose`."
    if patrol and rule.on not in ("succeeds", "fails"):
        yield "A Patrol bears only on attempts. Make `on` succeeds or fails."
    if rule.kind and rule.on != "plays":
        yield "A rule’s `kind` is for `on: plays`. Leave it out."
    aimed = rule.whose == "rival" or rule.on == "robbed"
    if not aimed and any(each.of == "rival" for each in rule.if_ + rule.if_any):
        yield "This event names no rival. Make `of` rivals, or put the condition on an effect."


def _placed(
    card: Card, where: str | Rule, effects: tuple[Effect, ...], at: Place, *, inner: bool = False
) -> Iterator[Problem]:
    """What these effects, and those inside them, cannot do where they stand."""
    for n, effect in enumerate(effects):
        place = (*at, n)
        yield from ((place, problem) for problem in _misplaced(card, where, effect))
        yield from _cost(effect.cost, (*place, "cost"))
        if effect.do not in GRAMMAR.verbs and any(getattr(effect, key) for key in _OWN_KEYS):
            yield place, f"`{effect.do}` takes no `who`, `kind` or place. Give them to a verb."
        if isinstance(card, Change) and effect.do == "big_shuffle" and (inner or not effect.plain):
            yield place, "A Scene Change card orders the Big Shuffle always, or not at all."
        for key in ("options", "also", "otherwise"):
            yield from _placed(card, where, getattr(effect, key), (*place, key), inner=True)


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


def _misplaced(card: Card, where: str | Rule, effect: Effect) -> Iterator[str]:
    kind = card.kind if isinstance(card, Noir) and where == "effects" else None
    against_attempt = isinstance(card, Noir) and kind == "reaction" and "attempt" in card.against
    undecided, change = kind in ("goon", "patrol") or against_attempt, isinstance(card, Change)
    if isinstance(where, Rule):
        in_attempts = where.on == "plays" and where.kind in (None, "goon", "reaction", "patrol")
        undecided = in_attempts or where.on == "robbed"
        if where.on == "turn_ends" and effect.do in ("extra_play", "extra_attempt", "influence"):
            yield f"As a turn ends, `{effect.do}` gives nothing. Choose another event."
    out_of_turn = kind in _OUT_OF_TURN or isinstance(where, Rule)
    if effect.do == "discard_kind":
        yield "`discard_kind` can only be a cost, or it would show who holds no such card."
    if effect.do == "cancel" and kind != "reaction":
        yield "Only a Reaction can cancel. Put this in the `effects` of a card of `kind: reaction`."
    if effect.do in ("extra_play", "extra_attempt") and kind == "reaction":
        cause = f"A Reaction is played on a rival’s turn, when `{effect.do}` gives nothing."
        yield f"{cause} {_ELSEWHERE}"
    if effect.do in AT_A_RIVAL and effect.who == "active" and not out_of_turn:
        yield "Whoever uses this card is the active player. Make `who` rival or rivals."
    if effect.do in ("move_scene", "lock_scene") and change:
        yield "A Scene Change card can order a Big Shuffle, and move no scene otherwise."
    if effect.do in ON_THE_CITY and undecided:
        yield f"No scene can move while an attempt is undecided. {_ELSEWHERE}"
    if effect.do == "influence" and (kind == "patrol" or change):
        yield "Give this card’s influence as its `influence` or `modifier`, not as an effect."
    if effect.do == "play_loot" and (undecided or change):
        yield f"No Loot is played while an attempt is undecided. {_ELSEWHERE}"
