"""The fit of the networks is repeatable, and the benchmark measures packs that it leaves out."""

import pytest

from benchmarks import judge
from tools import fit_chances


@pytest.mark.slow
def test_a_fit_gives_the_same_weights_every_time(monkeypatch):
    monkeypatch.setattr(fit_chances, "EPOCHS", 2)
    one, other = (fit_chances.fitted("blades", 8, 2) for _ in range(2))
    assert one == other
    assert {"doom", "beyond the last chance"} <= one.weights.keys()


@pytest.mark.parametrize("game", judge.HELD_OUT)
def test_no_pack_of_the_benchmark_is_fitted_to(game):
    held_out = {
        (x.pack, (x.options or {}).get("mission"), x.code and int(x.code.partition("-")[2]))
        for x in judge.HELD_OUT[game]
    }
    assert held_out.isdisjoint(fit_chances.PLANS[game].sources)


def test_the_benchmark_takes_the_truths_own_noise_out_of_the_error():
    points = [judge.Point("blades", "advice", False, 0.6, 0.1, x, 0) for x in (0.435, 0.565)]
    assert judge.typical_error(points) == pytest.approx(0.1, abs=0.002)
    assert [*map(judge.is_covered, points)] == [False, True]
