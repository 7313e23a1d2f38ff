"""Measures the finalists on fresh seeds, and says which gains are real and which are loopholes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from backroom.lab.loopholes.restricted_play import RestrictedGame
from backroom.lab.loopholes.results import Finding
from backroom.lab.loopholes.strategies import HONEST, Strategy, describe, kinds_of
from backroom.lab.loopholes.trials import Trials
from backroom.lab.statistics import holm, paired_rates, sign_test, wilson

LEAST_GAIN = 0.15  # in win rate. Less may only show where our bots play imperfectly
_ADDED_GAIN = 0.05  # that a strategy must have over a simpler one that it contains


class Verdicts(NamedTuple):
    loopholes: list[Finding]
    small_gains: list[Finding]
    unconfirmed: list[Finding]


def threshold(baseline: float) -> float:
    """The least gain that is a loophole. Where honest play seldom loses, half of its losses."""
    return min(LEAST_GAIN, (1 - baseline) / 2)


def confirm(
    trials: Trials, finalists: Sequence[Strategy], numbers: Sequence[int], searches: int
) -> Verdicts:
    """Holm's correction is over the finalists, and Bonferroni's over the run's `searches`."""
    trials.play(dict.fromkeys([HONEST, *finalists], numbers))
    finalists = [each for each in finalists if trials.paired(each, numbers)]
    changes = [_changes(trials, each, numbers) for each in finalists]
    tests = [searches * sign_test(ups, downs) if ups > downs else 1.0 for ups, downs in changes]
    real = dict(zip(finalists, holm(tests), strict=True))
    found = {each: measure(trials, each, numbers) for each in finalists}
    verdicts = Verdicts([], [], [])
    for strategy, finding in found.items():
        if not real[strategy]:
            verdicts.unconfirmed.append(finding)
        elif any(
            real[other]
            and kinds_of(other) < kinds_of(strategy)
            and found[other].rate > finding.rate - _ADDED_GAIN
            and (_is_loophole(found[other]) or not _is_loophole(finding))
            for other in finalists
        ):
            continue
        elif _is_loophole(finding):
            verdicts.loopholes.append(replace(finding, save=_won_game(trials, strategy, numbers)))
        else:
            verdicts.small_gains.append(finding)
    return verdicts


def measure(trials: Trials, strategy: Strategy, numbers: Sequence[int]) -> Finding:
    """From those of the games that have a result for both the strategy and honest play."""
    numbers = trials.paired(strategy, numbers)
    games, (ups, downs) = len(numbers), _changes(trials, strategy, numbers)
    wins = sum(trials.results[strategy][number].won for number in numbers)
    return Finding(
        describe(strategy),
        tuple(part.sentence() for part in strategy),
        trials.plan.players,
        games,
        wins / games,
        *wilson(wins, games),
        (wins - ups + downs) / games,
        *paired_rates(ups, downs, games),
    )


def _is_loophole(finding: Finding) -> bool:
    """The gain reaches the threshold, and its interval rules out a gain of only a few points."""
    least = threshold(finding.baseline)
    return round(finding.rate - finding.baseline - least, 9) >= 0 and finding.gain_low >= least / 3


def _changes(trials: Trials, strategy: Strategy, numbers: Sequence[int]) -> tuple[int, int]:
    """How many games only the strategy won, and how many only honest play won."""
    own, honest = trials.results[strategy], trials.results[HONEST]
    changes = [own[number].won - honest[number].won for number in trials.paired(strategy, numbers)]
    return changes.count(1), changes.count(-1)


def _won_game(trials: Trials, strategy: Strategy, numbers: Sequence[int]) -> bytes:
    """Of the games that only the strategy won, a short one that shows most of its parts."""
    own, honest = trials.results[strategy], trials.results[HONEST]
    gained = [x for x in trials.paired(strategy, numbers) if own[x].won and not honest[x].won]
    number = min(gained, key=lambda each: (-len(own[each].used), own[each].moves))
    return RestrictedGame(strategy, trials.most_moves).save(trials.plan, number)
