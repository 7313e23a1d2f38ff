"""The check of what a game gives to programs that learn."""

from math import isfinite
from random import Random

from backroom.engine import AnyMatch, Move
from backroom.learning.actions import Actions, Numbers
from backroom.testing.compare import facts, require_same
from backroom.testing.trial import Failure, Trial, running

_EVERY_MOVE_UNTIL, _THEN_ONE_IN = 30, 8  # after which each new kind of question is checked too


def check_observations(trial: Trial) -> None:
    """A seat's tensor and its actions are the same in every world that it can imagine.

    Its actions make exactly its listed moves. Options that the game's `Encoding` refuses pass.
    """
    from backroom.learning.observations import Layout  # NumPy is slow to import

    rng, seen = Random(trial.seed), set[type]()
    with running(trial) as run:
        game, options, pack = run.match.game, run.match.options, run.match.pack
        if game.encoding.refusal(options, pack):
            return
        actions = Actions(game, options, pack, compact=True, others=True)
        layout = Layout(game, run.match.seats, options, pack, actions)

        def observed(m: AnyMatch, seat: str) -> dict[int, float]:
            cells = layout.cells(m, seat)
            for at, amount in cells.items():
                if not isfinite(amount):
                    raise Failure(f"{layout.name(at)} is not a number.")
            return cells

        for match in run.positions():
            due = match.moves_made < _EVERY_MOVE_UNTIL or not rng.randrange(_THEN_ONE_IN)
            if not due and type(match.step) in seen:
                continue
            seen.add(type(match.step))
            before = facts(match)
            for seat in dict.fromkeys([*match.waiting[:1], rng.choice(match.seats)]):
                world = match.imagine(seat, rng.getrandbits(64))
                real, imagined = observed(match, seat), observed(world, seat)
                for at in sorted({*real, *imagined}) if real != imagined else ():
                    problem = f"What {seat} observes depends on something that it cannot know."
                    one, other = ({layout.name(at): x.get(at, 0)} for x in (real, imagined))
                    require_same(one, other, problem)
                made = _made(actions, match, seat)
                problem = f"{seat}'s actions depend on something that it cannot know."
                require_same(made, _made(actions, world, seat), problem)
                problem = f"{seat}'s actions do not make exactly its listed moves."
                require_same(sorted(made.values()), sorted(match.moves(seat)), problem)
            require_same(before, facts(match), "Observing changed the match.")


def _made(actions: Actions, m: AnyMatch, seat: str) -> dict[Numbers, Move]:
    """Each move, by the actions that an agent takes to make it."""
    found: dict[Numbers, Move] = {}
    paths = actions.paths(m, m.moves(seat))
    begun: list[tuple[Numbers, Numbers]] = [((), ())]
    while begun:
        taken, chosen = begun.pop()
        for action, made in actions.next_among(paths, chosen).items():
            if isinstance(made, Move):
                found[*taken, action] = made
            else:
                begun.append(((*taken, action), made))
    return found
