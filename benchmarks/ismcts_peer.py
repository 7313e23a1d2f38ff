"""OpenSpiel's own Python ISMCTS as a player of Backroom's matches, on a budget of CPU time.

The search is OpenSpiel's, unmodified, with one random rollout for each simulation. Run as a
program, this plays it against one of Backroom's bots at two-player Shuffle, swapping seats.
"""

import argparse
from random import Random
from time import process_time

from open_spiel.python.algorithms import ismcts, mcts

import backroom
from backroom.engine import AnyMatch, Move
from backroom.openspiel import wrap

UCT_C = 0.4  # scores run from 0 to 1, and most random rollouts end at the cap with 0 for both
FINAL_POLICY = ismcts.ISMCTSFinalPolicyType.MAX_VISIT_COUNT


class QuickRandom:
    """What the search needs of NumPy's `RandomState`, whose `choice` is slow on short lists."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.shuffle, self.randint, self.uniform = rng.shuffle, rng.randrange, rng.random

    def choice(self, items, p=None):
        if p is None or p.count(p[0]) == len(p):
            return items[int(self.uniform() * len(items))]
        return self._rng.choices(items, p)[0]


class Rollout:
    """What a random rollout needs of a state, on an ordinary match that draws its own chance."""

    def __init__(self, match: AnyMatch) -> None:
        self._match = match

    def clone(self):
        return Rollout(self._match.clone())

    def is_terminal(self):
        return self._match.result is not None

    def is_chance_node(self):
        return False

    def legal_actions(self):
        return self._match.moves(self._match.waiting[0])

    def apply_action(self, move):
        self._match.play(self._match.waiting[0], move)

    def returns(self):
        return [self._match.result.scores[seat] for seat in self._match.seats]


class QuickRollouts(mcts.RandomRolloutEvaluator):
    """OpenSpiel's rollouts at the engine's own speed, so that the adapter is no handicap."""

    def __init__(self, random: QuickRandom) -> None:
        super().__init__(n_rollouts=1, random_state=random)
        self._uniform = random.uniform

    def evaluate(self, state):
        seed = int(self._uniform() * 2**53)
        return super().evaluate(Rollout(state.position.match.resumed(seed)))


class _TimeIsUpError(Exception):
    pass


class IsmctsBot:
    """`simulations` and `cpu_seconds` are of the last `choose`. The `total_` ones are of all."""

    def __init__(self, seed: int) -> None:
        self._random = QuickRandom(Random(seed))
        self.simulations = self.total_simulations = 0
        self.cpu_seconds = self.total_cpu_seconds = 0.0

    def choose(self, match: AnyMatch, seat: str, seconds: float) -> Move:
        """Search for `seconds`, and until every move has been tried. A forced move takes none."""
        started = process_time()
        if match.waiting[:1] != (seat,):
            raise backroom.IllegalMove(f"{seat} is not the seat that is asked first.")
        moves, self.simulations = match.moves(seat), 0
        chosen = moves[0] if len(moves) == 1 else self._search(match, started + seconds)
        self.cpu_seconds = process_time() - started
        self.total_simulations += self.simulations
        self.total_cpu_seconds += self.cpu_seconds
        return chosen

    def _search(self, match: AnyMatch, deadline: float) -> Move:
        state = wrap(match)
        fewest = len(state.legal_actions()) + 1  # the first only evaluates the root

        def resample(root, player):
            """Called before each simulation. The search has no clock, so this one stops it."""
            if self.simulations >= fewest and process_time() >= deadline:
                raise _TimeIsUpError
            self.simulations += 1
            return root.resample_from_infostate(player, self._random.uniform)

        bot = ismcts.ISMCTSBot(
            state.get_game(),
            QuickRollouts(self._random),
            UCT_C,
            max_simulations=10**9,
            random_state=self._random,
            final_policy_type=FINAL_POLICY,
        )
        bot.set_resampler(resample)
        try:
            policy = bot.run_search(state)
        except _TimeIsUpError:
            policy = bot.get_final_policy(state, bot.lookup_node(state))
        actions, chances = zip(*policy, strict=True)
        return state.move(self._random.choice(actions, chances))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--seconds", type=float, default=0.05, help="for each of the peer's moves")
    parser.add_argument("--against", default="random", help="a bot level")
    args = parser.parse_args()
    peer, wins, losses = IsmctsBot(0), 0, 0
    for number in range(args.games):
        match = backroom.new_match("shuffle", players=2, seed=number // 2)
        own, rival = match.seats[number % 2], backroom.new_bot(args.against, number)
        while match.result is None:
            seat = match.waiting[0]
            if seat == own:
                match.play(seat, peer.choose(match, seat, args.seconds))
            else:
                match.play(seat, rival.choose(match, seat))
        wins += own in match.result.winners
        losses += bool(match.result.winners) and own not in match.result.winners
        print(f"game {number + 1}: {wins} won, {losses} lost", flush=True)
    print(f"{peer.total_simulations / peer.total_cpu_seconds:.0f} simulations a CPU second")


if __name__ == "__main__":
    main()
