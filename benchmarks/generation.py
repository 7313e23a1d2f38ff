"""How near generated missions come to their aim, what they cost, and how they are played.

    python benchmarks/generation.py                  a dozen, each then played on fresh seeds
    python benchmarks/generation.py --missions 20 --games 40 --maps

Sizes of table and difficulties take turns, and every fifth mission comes after five others of its
run, won or lost. `still` is the win rate of a team that never moves, and `runs` that of a team that
plays no attack card. benchmarks/generation_time.py measures the wait.
"""

import argparse
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from backroom import Bot, new_match
from backroom.engine import AnyMatch, Specification, find_game
from backroom.engine.generating import WIN_PERCENT, next_spec
from backroom.engine.packs.loader import read_pack
from backroom.engine.packs.yaml_writer import as_written, write_yaml
from backroom.games.angels.rules import aftermath
from backroom.lab.generating.api import fulfil
from backroom.lab.plans import plans
from backroom.lab.playout import Plan, play_game

KINDS = ("move", "attack", "interact")


class Without:
    """A bot that never makes one kind of move."""

    def __init__(self, verb: str, bot: Bot) -> None:
        self._verb, self._bot = verb, bot

    def choose(self, match: AnyMatch, seat: str) -> str:
        def allowed(move: str) -> bool:
            verb, _, key = move.partition(" ")
            return self._verb != (match.pack.card[key].kind if verb == "play" else verb)

        return self._bot.choose(match, seat, [*filter(allowed, match.moves(seat))] or None)


def rate_without(verb: str, plan: Plan, games: int) -> float:
    plan = replace(plan, chooser=lambda _, bot: Without(verb, bot))
    return sum(bool(play_game(plan, n).result.winners) for n in range(games)) / games


def after(spec: Specification, how: str) -> Specification:
    """The run's next mission, if this one ends like that as soon as the heroes are chosen."""
    game, bot = find_game("angels"), Bot("normal", spec.seed)
    text = write_yaml(as_written(game.generator.layout(spec, 0).pack(0)))
    match = new_match(game, spec.players, spec.seed, pack=read_pack(game, text, spec.code))
    while not match.state.map:
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    aftermath.end_mission(match, how)
    match.advance(None, None)
    while not match.result:
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    return next_spec(match)


def watch(plan: Plan, games: int) -> tuple[float, str]:
    """The win rate, and a line on how the games went."""
    turns, wins, cards, losses = 0, 0, Counter(), Counter()
    for number in range(games):
        match = play_game(plan, number)
        events = match.log.told()
        record = match.game.census.record(match, events)
        kinds = {card.name: card.kind for card in match.pack.cards}
        cards.update(kinds[data["name"]] for kind, data in events if kind == "play")
        turns += record.length
        wins += not record.lost_at
        losses.update([record.lost_at.partition(": ")[2]] if record.lost_at else [])
    shares = ", ".join(f"{kind} {cards[kind] / cards.total():.0%}" for kind in KINDS)
    lost = "; ".join(f"{where} {n / losses.total():.0%}" for where, n in losses.most_common(3))
    return wins / games, f"{turns / games:.0f} turns; {shares}. Lost at: {lost}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--missions", type=int, default=12)
    parser.add_argument("--first", type=int, default=1001, help="the first mission's seed")
    parser.add_argument("--games", type=int, default=200, help="on fresh seeds, for each mission")
    parser.add_argument("--maps", action="store_true")
    parser.add_argument("--out", type=Path, help="a folder for the packs")
    args = parser.parse_args()
    misses, costs = [], []
    for seed in range(args.first, args.first + args.missions):
        players, difficulty = 1 + seed % 4, [*WIN_PERCENT][seed % 3]
        spec = Specification(seed, players, difficulty)
        for _ in range(5 * (seed % 5 == 0)):
            spec = after(spec, "won" if seed % 2 else "time")
        started = time.process_time()
        made = fulfil("angels", spec, 1, None)
        costs.append(time.process_time() - started)
        (plan,) = plans("angels", players, seed, "normal", None, None, made.pack, None)
        rate, play = watch(plan, args.games)
        misses.append(abs(100 * rate - WIN_PERCENT[difficulty]))
        still, runs = (rate_without(x, plan, max(1, args.games // 20)) for x in KINDS[:2])
        print(
            f"{made.code}, mission {spec.number}: tuned {made.rate:.0%}, fresh {rate:.0%}, "
            f"still {still:.0%}, runs {runs:.0%}; "
            f"{made.played} games, {made.layouts} layouts, {costs[-1]:.1f} CPU s"
        )
        if args.out:
            (args.out / f"{made.code}.yaml").write_text(made.text, encoding="utf-8")
        mission = made.pack.missions[0]
        print(f"  {mission.brief}\n  {play}\n{mission.map * args.maps}", flush=True)
    print(f"Off the aim by {sum(misses) / len(misses):.1f} points, and at most {max(misses):.1f}.")
    print(f"{sum(costs) / len(costs):.1f} CPU seconds a mission, and at most {max(costs):.1f}.")


if __name__ == "__main__":
    main()
