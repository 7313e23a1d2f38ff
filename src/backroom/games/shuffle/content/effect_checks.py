"""The checks of one effect or count, wherever it stands. They hold for effects by hand too."""

from collections.abc import Iterator
from typing import get_args

from backroom.engine import as_key, did_you_mean, grammar
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.content.rule_types import AT_A_RIVAL, Effect, Kind

_OF_THE_TURN = ("big_shuffle", "influence", "extra_play", "extra_attempt", "cancel")
_OF_A_KIND = ("search_deck", "search_discards", "discard_kind")
_ONCE = ("swap_hands", "skip_turn")


def of_effect(effect: Effect) -> Iterator[str]:
    do = effect.do
    if effect.count < 1 and do != "influence":
        yield "Only `influence` takes a count below 1. Raise `count`, or leave it out."
    if do in _ONCE and (effect.count > 1 or effect.per):
        yield f"`{do}` happens once, so it takes no `count` or `per`."
    if do in AT_A_RIVAL and effect.whom in ("you", "everyone"):
        yield f"`{do}` is done to a rival. Make `who` one of rival, rivals and active."
    if do == "swap_hands" and effect.whom == "rivals":
        yield "Hands are swapped with one player. Make `who` rival or active."
    if do in _OF_THE_TURN and effect.who:
        yield f"`{do}` takes no `who`. Leave it out."
    if (effect.kind and do not in _OF_A_KIND) or (effect.top and do != "search_deck"):
        yield (
            "`kind` is for searching the deck or the discards, and `top` for the deck. "
            "A cost in one kind of card is `discard_kind`."
        )
    if do == "discard_kind" and not effect.kind:
        yield "`discard_kind` needs a `kind`, such as `kind: goon`."
    placed = effect.column or effect.level
    if (effect.direction or (placed and do != "lock_scene")) and do != "move_scene":
        yield (
            "`column`, `level` and `direction` are for `move_scene`, and the first two for "
            "`lock_scene`. Leave them out here."
        )
    if (effect.level, effect.direction) in (("uptown", "up"), ("downtown", "down")):
        yield f"No scene can move {effect.direction} from {effect.level}. Change one of the two."


def of_count(pack: CardSet, count: grammar.Count) -> Iterator[str]:
    name, named = count.count, count.named
    if count.of not in (None, "you") and name not in ("loot", "cards", "in_hand", "matches"):
        yield f"`{name}` is the same for everyone. Take out `of`."
    if name == "in_midtown":
        if not named:
            yield "`in_midtown` needs a scene, as in `named: The Widow`."
        elif as_key(named) not in pack.scene:
            yield did_you_mean("scene", named, (each.name for each in pack.scenes))
    elif name not in ("in_hand", "discards"):
        if named:
            yield f"`{name}` takes no `named`. Leave it out."
    elif named is not None and named not in get_args(Kind):
        yield did_you_mean("kind of card", named, get_args(Kind))
    elif name == "in_hand" and not named:
        yield "`in_hand` needs a kind, as in `named: goon`. The size of a hand is `cards`."
