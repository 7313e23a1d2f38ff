import pytest


def test_violet_prints_the_risk_to_each_crime_and_the_most_lost(shell):
    run = shell("odds violet --house 2 1x6 2x1 --remainder 1")
    assert run.status == 0
    assert "one 6       30.56%  11/36" in run.out
    assert "two 1s      44.44%  4/9" in run.out  # a 1 for the remainder, or any pair
    assert "2            5.56%  1/18" in run.out  # a 1 and a 6


def test_violet_prints_what_rerolls_buy(shell):
    rows = [line.split() for line in shell("odds violet --dice 2 --rerolls 1").out.splitlines()]
    assert rows[2:] == [["0", "30.56%", "2.78%"], ["1", "42.13%", "7.41%"]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("violet 3x5", "--house 5"),
        ("violet --house 3", "Name the Crimes"),
        ("violet --house 3 7x5", "not '7x5'"),
        ("violet --house 12 3x5", "from 0 to 11"),
        ("violet --house 3 3x5 --remainder 9", "faces from 1 to 6"),
    ],
)
def test_a_mistake_names_its_cause(shell, arguments, cause):
    run = shell(f"odds {arguments}")
    assert run.status != 0
    assert cause in run.err
