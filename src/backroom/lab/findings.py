"""What a run of games shows, in plain words, and the figures behind them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

from backroom.engine.words import listed, percent, plural
from backroom.lab.playout import Plan
from backroom.lab.simulation import Report
from backroom.lab.standings import Standing, standings
from backroom.lab.statistics import wilson
from backroom.lab.tally import CARD, SEAT

_MOST_NAMED = 4  # things in one sentence


def findings(report: Report) -> list[str]:
    if not report.games:
        return ["No game was played."]
    ranked = standings(report.tally)
    parts = _wins(report), _length(report), _losses(report), _outliers(report, ranked)
    return [line for part in (*parts, _cards(report), _problems(report)) for line in part]


def rate(wins: int, games: int) -> str:
    low, high = wilson(wins, games)
    return f"{percent(wins / games)} ({percent(low)} to {percent(high)})"


def some_of(names: Sequence[str]) -> str:
    """The first few, and how many more there are."""
    rest = [f"{len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)
    return listed([*names[:_MOST_NAMED], *rest])


def plural_of(word: str) -> str:
    return word + ("es" if word.endswith("ch") else "s")


def team_wins(report: Report) -> list[tuple[int, int, int]]:
    """For each size of table: the players, the games that the first of them won, and all games."""
    tally, found = report.tally, []
    for plan in report.plans:
        key = list(plan.levels)[-plan.players], plan.players
        if tally.seated[key]:
            found.append((plan.players, tally.wins[key], tally.seated[key]))
    return found


def percentile(lengths: Counter[int], share: float) -> int:
    values = sorted(lengths)
    reached = accumulate(lengths[value] for value in values)
    return next(x for x, n in zip(values, reached, strict=True) if n >= share * lengths.total())


def never_played(report: Report) -> list[str]:
    plan = report.plans[0]
    every = plan.rules.census.cards(plan.options, plan.pack)
    return sorted(set(every) - set(report.tally.plays)) if report.tally.finished else []


def bots(plans: Sequence[Plan]) -> str:
    game, levels = plans[0].rules, plans[-1].levels
    if len(set(levels.values())) == 1:
        return f"Every seat was played by the {next(iter(levels.values()))} bot."
    each = [f"{game.seat_title(seat)}: {level}" for seat, level in levels.items()]
    return f"The bots were: {'; '.join(each)}."


def _wins(report: Report) -> Iterator[str]:
    if report.tally.all_drawn:
        yield "These games end with no winner or loser, so there are no win rates to give."
    if report.tally.rivalry or not report.tally.contested:
        return
    sizes = team_wins(report)
    if len(sizes) == 1:
        yield f"The players win {rate(*sizes[0][1:])} of their games."
    else:
        each = [f"{rate(wins, games)} with {players}" for players, wins, games in sizes]
        yield f"By the number of players, they win {listed(each)}."


def _length(report: Report) -> Iterator[str]:
    if lengths := report.tally.lengths:
        low, middle, high = (percentile(lengths, share) for share in (0.1, 0.5, 0.9))
        unit = report.plans[0].rules.census.unit
        game = "finished game" if report.unfinished else "game"
        spread = f"; four in five last {low:,} to {high:,}" * (low < high and lengths.total() >= 5)
        yield f"A typical {game} lasts {middle:,} {unit}{spread}."


def _losses(report: Report) -> Iterator[str]:
    if lost := report.tally.lost_at:
        place, times = min(lost.items(), key=lambda each: (-each[1], each[0]))
        yield f"The commonest place to lose is “{place}”: {rate(times, lost.total())} of losses."


def _outliers(report: Report, ranked: list[Standing]) -> Iterator[str]:
    game, quiet, untested = report.plans[0].rules, [], []
    for kind in sorted({each.kind for each in ranked}):
        tested = [each for each in ranked if each.kind == kind and each.p is not None]
        word = game.census.card if kind == CARD else kind
        real = [each for each in tested if each.real]
        if tested and not real:
            quiet.append(word)
        elif not tested and kind != CARD and _too_few(ranked, kind):
            untested.append(word)
        above = [each for each in real if each.rate > each.par]
        below = [each for each in reversed(real) if each.rate < each.par]
        for way, some in (("more", above), ("fewer", below)):
            if some:
                # The usual rate depends on the sizes of table that each was at.
                pars = {percent(x.par) for x in some[:_MOST_NAMED]}
                usual = f"the usual {min(pars)}" if len(pars) == 1 else "usual"
                names = [
                    f"{game.seat_title(x.name) if kind == SEAT else x.name} ({percent(x.rate)}"
                    + (f" against {percent(x.par)})" if len(pars) > 1 else ")")
                    for x in some[:_MOST_NAMED]
                ]
                names += [f"{len(some) - _MOST_NAMED} more"] * (len(some) > _MOST_NAMED)
                who = f"Those who play these {plural_of(word)} win" if kind == CARD else None
                lead = f"{who} {way} games" if who else f"By {word}, {way} games are won"
                yield f"{lead} than {usual}: {listed(names)}."
    if quiet:
        yield f"No {listed(quiet, 'or')} stands out from chance in this many games."
    if untested and report.tally.contested:
        yield f"There are too few wins or losses to judge by {listed(untested, 'or')}."


def _too_few(ranked: list[Standing], kind: str) -> bool:
    """More games would not help where all of a kind always come together."""
    return sum(each.kind == kind for each in ranked) > 1


def _cards(report: Report) -> Iterator[str]:
    word, deciders = report.plans[0].rules.census.card, report.tally.deciders
    if idle := never_played(report):
        what = f"1 {word} was" if len(idle) == 1 else f"{len(idle)} {plural_of(word)} were"
        where = " in a finished game" * bool(report.unfinished)
        yield f"{what} never played{where}: {some_of(idle)}."
    if deciders:
        name, times = min(deciders.items(), key=lambda each: (-each[1], each[0]))
        share = rate(times, report.tally.winning_sides.total())
        yield f"The {word} that most often finished a game was {name}, in {share} of the wins."


def _problems(report: Report) -> Iterator[str]:
    if report.capped:
        yield f"{plural(report.capped, 'game')} reached the cap on length, and nobody won."
    if report.crashed:
        yield f"{plural(report.crashed, 'game')} crashed, and nobody won."
    if report.failed:
        yield from report.tally.failures.sentences()
        yield f"The rates leave out the {plural(report.failed, 'game')} in which a bot failed."
    if report.interrupted:
        yield f"The run was stopped early, after {plural(report.games, 'game')}."
