"""No pack that passes the checks can lock the game, break it, or leave a card without words."""

from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from backroom import new_bot
from backroom.engine.start import begin
from backroom.games.shuffle import game
from backroom.games.shuffle.content import checks
from backroom.games.shuffle.content.cards import Agenda, Bonus, Change, Noir, Occasion
from backroom.games.shuffle.content.grid import COLUMNS, LEVELS
from backroom.games.shuffle.content.rule_types import (
    Condition,
    Count,
    Event,
    Kind,
    Quantity,
    Rule,
    Verb,
    Whose,
)
from backroom.games.shuffle.options import Options
from backroom.games.shuffle.rules import agendas, turns
from tests.games.shuffle.table import ALIBI, CHANGES, NOIR, does, pack

PLAIN = pack()
SMALLEST = replace(
    PLAIN,
    characters=tuple(replace(each, influence=2) for each in PLAIN.characters),
    scenes=tuple(each for n, each in enumerate(PLAIN.scenes) if n % 5 < 3),
    agendas=tuple(Agenda(name=f"A{n}", who="Cook", what="Rope", where="Bank") for n in range(10)),
    informants=(),
    noir=(),
    scene_changes=(),
)
FIELDS = {
    "loot": (
        *("influence", "bonuses", "ability", "each_turn", "after_success", "after_failure"),
        *("draws", "goons", "loot_limit", "guarded", "no_goons", "no_reactions", "rules"),
    ),
    "patrol": ("influence", "bonuses", "after_success", "after_failure", "goons", "no_goons"),
}


def play_out(cards, players, seed, *, moves=None, bot=None):
    """Random moves, to the end or for so many. Every fifth question is put into words."""
    assert not list(checks.card_problems(cards))
    m, rng = begin(game, players, Options(), cards, seed), Random(seed)
    while not m.result and m.moves_made != moves:
        (seat,) = m.waiting
        chosen = bot.choose(m, seat) if bot and rng.random() < 0.5 else rng.choice(m.moves(seat))
        if m.moves_made % 5 == 0:
            assert not m.broken()
            assert game.view_text(m.view(seat))
            assert m.label(seat, chosen)
        if isinstance(m.step, turns.Ability | turns.Play):
            assert not agendas.matches(m, seat), "A win was missed."
        m.play(seat, chosen)
    assert not m.broken()
    assert m.recap(None)
    assert all(m.guide()["terms"].values())
    return m


@pytest.mark.parametrize(
    ("noir", "players"),
    [(None, 2), (None, 5), *zip([*NOIR[::2], ALIBI], [2, 5, 2, 2, 3], strict=True)],
    ids=lambda x: getattr(x, "name", None),
)
def test_a_pack_with_almost_no_cards_plays_to_an_end(noir, players):
    one_of_each = {
        "noir": (noir,),
        "informants": PLAIN.informants[:1],
        "scene_changes": CHANGES[:1],
    }
    m = play_out(replace(SMALLEST, **one_of_each) if noir else SMALLEST, players, seed=players)
    assert m.result.finished or m.view(None)["round"] == 40


def _effect(rng):
    def maybe(*choices):
        return rng.choice(choices) if rng.random() < 0.3 else None

    verb = rng.choice(get_args(Verb))
    effect = does(verb, maybe(2, 3) or 1, maybe("you", "rival", "rivals", "everyone", "active"))
    if verb == "move_scene":
        return replace(effect, column=maybe(*COLUMNS), level=maybe(*LEVELS), direction=maybe("up"))
    if verb in ("search_deck", "search_discards"):
        top = maybe(1, 3) if verb == "search_deck" else None
        return replace(effect, kind=maybe(*get_args(Kind)), top=top)
    return effect


def _count(rng, kind, **bounds):
    name = rng.choice(get_args(Quantity))
    named = {"in_hand": "goon", "in_midtown": "Cook"}.get(name)
    whose = rng.choice(get_args(Whose)) if name in ("loot", "cards") else None
    return kind(count=name, of=whose, named=named, **bounds)


def _conditions(rng):
    return (_count(rng, Condition, at_most=rng.choice((None, 2))),) * (rng.random() < 0.3)


def _cost(rng):
    costs = does("discard"), does("discard_kind", kind="goon"), does("lose_loot"), does("skip_turn")
    return (rng.choice(costs),) * (rng.random() < 0.3)


def _composed(rng):
    if rng.random() < 0.6:
        return _effect(rng)
    if rng.random() < 0.3:
        return does("choose", options=(_composed(rng), _composed(rng)))
    per, also = (_count(rng, Count), ()) if rng.random() < 0.3 else (None, (_effect(rng),))
    return replace(_effect(rng), per=per, also=also, if_=_conditions(rng), cost=_cost(rng))


def _effects(rng):
    return tuple(_composed(rng) for _ in range(rng.randint(1, 3)))


def _standing(rng, names):
    def value(name):
        if name == "bonuses":
            return (Bonus(rng.randint(-2, 2), rng.choice(COLUMNS), if_=_conditions(rng)),)
        if name == "rules":
            on, whose = rng.choice(get_args(Event)), rng.choice(("you", "rival"))
            return (Rule(on=on, whose=whose, effects=_effects(rng), if_=_conditions(rng)),)
        if name in ("ability", "each_turn", "after_success", "after_failure"):
            return _effects(rng)
        return name in ("guarded", "no_goons", "no_reactions") or rng.randint(-2, 3)

    return {name: value(name) for name in names if rng.random() < 0.15}


def _noir(rng, name, kind):
    return Noir(
        name=name,
        kind=kind,
        copies=rng.randint(1, 3),
        effects=_effects(rng),
        strength=rng.randint(1, 3) * (kind == "goon"),
        against=tuple(rng.sample(get_args(Occasion), 2)) if kind == "reaction" else ("action",),
        cost=_cost(rng),
        if_=_conditions(rng),
        spent=kind == "loot" and rng.random() < 0.3,
        **_standing(rng, FIELDS.get(kind, ())),
    )


def random_pack(seed):
    """Each card is made up again until the checks accept it."""
    rng = Random(seed)

    def sound(make, *args):
        while any(checks._card(PLAIN, card := make(*args), ())):
            pass
        return card

    def rewritten(card):
        return replace(card, **_standing(rng, FIELDS["loot"]))

    def change(name):
        return Change(name=name, modifier=rng.randint(0, 4), effects=_effects(rng)[1:])

    decks = {
        name: tuple(sound(rewritten, card) for card in getattr(PLAIN, name))
        for name in ("characters", "scenes", "informants")
    }
    kinds = get_args(Kind) * rng.randint(1, 4)
    return replace(
        PLAIN,
        **decks | {"informants": decks["informants"][: rng.randint(0, 7)]},
        noir=tuple(sound(_noir, rng, f"N{n}", kind) for n, kind in enumerate(kinds)),
        scene_changes=tuple(sound(change, f"S{n}") for n in range(rng.randint(0, 5))),
    )


@pytest.mark.parametrize("seed", range(12))
def test_a_random_pack_keeps_the_turns_coming(seed):
    m = play_out(random_pack(seed), 2 + seed % 4, seed, moves=250, bot=new_bot("normal", seed))
    assert m.result or m.state.turn > 2
