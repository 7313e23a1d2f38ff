from collections import Counter
from itertools import pairwise

import pytest

from backroom.engine import Draw, Roll
from backroom.engine.chance import answer, seed_key
from tests.engine.toy import after_rolling, play_out, start

KEY = seed_key(7)


def assert_fair(outcomes, weights):
    """Pearson's statistic lies within four deviations of its mean."""
    counts, scale = Counter(outcomes), len(outcomes) / sum(weights.values())
    assert set(counts) == set(weights)
    statistic = sum((counts[x] - w * scale) ** 2 / (w * scale) for x, w in weights.items())
    freedom = len(weights) - 1
    assert statistic < freedom + 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize("sides", [2, 6, 8, 20, 100, 200, 255])
def test_every_face_is_equally_likely(sides):
    faces = [face for n in range(300) for face in answer(Roll(100, sides=sides), KEY, n)]
    assert len(faces) == 30_000
    assert_fair(faces, dict.fromkeys(range(1, sides + 1), 1))


def test_one_roll_tells_nothing_of_the_next():
    faces = [answer(Roll(1), KEY, n)[0] for n in range(10_000)]
    assert_fair(list(pairwise(faces)), {(a, b): 1 for a in range(1, 7) for b in range(1, 7)})


def test_a_draw_follows_the_counts_and_skips_empty_kinds():
    kinds = [answer(Draw((0, 1, 0, 3, 6, 0)), KEY, n)[0] for n in range(10_000)]
    assert_fair(kinds, {1: 1, 3: 3, 4: 6})


def test_an_answer_depends_on_the_key_and_the_counter_alone():
    rolls = {(key, n): answer(Roll(20), seed_key(key), n) for key in (1, 2, -1) for n in (0, 1)}
    assert len(set(rolls.values())) == len(rolls)
    assert answer(Roll(20, "p1"), seed_key(2), 1) == rolls[2, 1]


def test_seeded_dice_are_the_same_in_every_release():
    assert answer(Roll(8), KEY, 0) == (2, 4, 4, 4, 1, 4, 5, 5)
    assert answer(Draw((1,) * 52), KEY, 1) == (23,)


def test_no_dice_give_no_faces():
    assert answer(Roll(0), KEY, 0) == ()


@pytest.mark.parametrize(
    ("question", "message"),
    [(Draw((0, 0)), "empty bag"), (Roll(1, sides=0), "sides"), (Roll(1, sides=300), "sides")],
)
def test_an_impossible_question_is_named(question, message):
    with pytest.raises(ValueError, match=message):
        answer(question, KEY, 0)


def test_matches_without_a_seed_share_none():
    assert len({start(seed=None).key for _ in range(20)}) == 20


def test_interleaved_matches_do_not_disturb_each_other():
    one, other = start(seed=0), start(seed=0)
    play_out(start(seed=4))
    assert play_out(one).save() == play_out(other).save()


def test_a_script_answers_before_the_seed_and_uses_none_of_it():
    match = after_rolling(6, 6, 1)
    assert match.state.dice == [6, 6, 1]
    assert match.draws == start().draws
