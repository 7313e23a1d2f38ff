"""Choices that never matter: made the other way, they leave every game's result as it was."""

from backroom.lab.loopholes.results import IdleChoice
from backroom.lab.loopholes.strategies import HONEST, Restriction
from backroom.lab.loopholes.trials import Trials

GAMES = 30  # in which the choice must have been changed, with the same result in each
_STEP = 5
_DECIDED = 0.05  # with a win rate this near to 0 or 1, the result hides what any choice does


def idle_choices(trials: Trials, budget: float) -> list[IdleChoice]:
    """Each kind is forced and forbidden in honest games, until the result of one changes."""
    catalog, honest, end = trials.catalog, trials.results[HONEST], trials.spent + budget
    numbers = sorted(catalog.honest)
    if not _DECIDED < sum(honest[number].won for number in numbers) / len(numbers) < 1 - _DECIDED:
        return []
    found = []
    for kind in sorted(catalog.games, key=lambda each: (-catalog.games[each], each)):
        ways = [Restriction(kind, "always"), Restriction(kind, "never")]
        changed = {(x,): [n for n in numbers if catalog.may_change(x, n)][:GAMES] for x in ways}
        games = sum(map(len, changed.values()))
        if games < GAMES:
            continue
        for count in range(0, GAMES + 1, _STEP):
            if count and trials.spent >= end:
                break
            trials.play({strategy: some[:count] for strategy, some in changed.items()})
            results = [(n, x) for each in changed for n, x in trials.results[each].items()]
            if any(outcome.value != honest[n].value for n, outcome in results if n in honest):
                break
        else:
            games = sum(len(trials.paired(each, some)) for each, some in changed.items())
            if games >= GAMES:  # unless a user's bot failed in some
                found.append(IdleChoice(f"whether to {kind}", trials.plan.players, games))
    return found
