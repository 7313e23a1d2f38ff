"""How often a game changes hands between people, in one sitting and over days.

    python benchmarks/handovers.py [GAME ...] [--games 41] [--players N] [--house LEVEL]

Every player's seat is a person: a `normal` bot that stays for as long as it is asked, and then
leaves. The next person to come is one who is asked, and they agree to any proposal. Over days,
each keeps the default standing orders. In Violet Tangerine, where "Let a bot answer my small
questions" adds to those, that is measured too.
The tables are real, but nothing is stored or sent.
"""

import argparse
from collections import Counter
from statistics import mean, median

from backroom import new_match
from backroom.bots import Bot, turn_policy
from backroom.tables.commands import bot_turns, drafts, proposals, standing_orders
from backroom.tables.commands import types as c
from backroom.tables.commands.apply import apply
from backroom.tables.commands.new_table import Plan, first_snapshot
from backroom.tables.model.orders import Orders
from backroom.tables.model.room import Seat
from backroom.tables.model.table import Table
from backroom.tables.model.tokens import Caller

# Each game's default size, but for Rogue Angels, whose default of one never changes hands
PLAYERS = {"violet": 3, "blades": 3, "shuffle": 4, "angels": 3}
SITTING, OVER_DAYS, WITH_BOT = "one sitting", "over days", "over days, a bot for small questions"


def after(table: Table, command: c.Command, seat: str | None = None) -> Table:
    draft = drafts.start(table, drafts.no_checkpoint)
    apply(draft, command, Caller("seat", seat, seat) if seat else None)
    drafts.settle(draft)
    return Table(draft.id, draft.revision, draft.room, draft.match)


def play(game: str, players: int, seed: int, pace: str, house: str) -> tuple[Counter[str], bool]:
    """The changes of hands by the question that caused each, and whether the first seat won."""
    match = new_match(game, players=players, seed=seed, options={"bounded": False})
    kinds = standing_orders.kinds(match.game).values() if pace == WITH_BOT else ()
    chosen = {kind.name: "bot" for kind in kinds if "bot" in kind.orders}
    people = {
        seat: Seat(seat, seat, orders=Orders(chosen))
        for seat in match.seats
        if seat.startswith("p")
    }
    bots = {seat: house for seat in match.seats if seat not in people}
    table = first_snapshot(match, Plan(bots=bots, seats=people, over_days=pace != SITTING)).table
    person, here, causes = Bot("normal", seed), None, Counter[str]()
    while not (result := table.match.result):
        match, proposal = table.match, table.room.proposal
        if bot_turns.is_due(table):
            table = after(table, c.BotStep(table, bot_turns.choose_bot_move(table)))
            continue
        if proposal:
            asked = proposals.waiting_for(table, proposal)
        else:
            asked = [seat for seat in people if bot_turns.question(table, seat) is not None]
        if here not in asked:
            if here:
                causes["a proposal" if proposal else type(match.step).__name__] += 1
            here = asked[0]
        if proposal:
            table = after(table, c.Answer(action="agree", proposal=proposal.id), here)
        else:
            move = person.choose(match, here, turn_policy.choices(match, here, match.seats))
            request = c.MoveRequest(id=1, move=str(move), question=match.question(here))
            table = after(table, request, here)
    return causes, "p1" in result.winners


def main() -> None:
    parser = argparse.ArgumentParser(description="Count how often a game changes hands.")
    parser.add_argument("names", nargs="*", default=list(PLAYERS), metavar="GAME")
    parser.add_argument("--games", type=int, default=41)
    parser.add_argument("--players", type=int)
    parser.add_argument("--house", default="normal", help="its level in Violet Tangerine")
    args = parser.parse_args()
    for game in args.names:
        players = args.players or PLAYERS[game]
        for pace in (SITTING, OVER_DAYS, WITH_BOT)[: 3 if game == "violet" else 2]:
            runs = [play(game, players, seed, pace, args.house) for seed in range(args.games)]
            causes = sum((each for each, _ in runs), Counter[str]())
            print(
                f"{game}, {players} players, {pace}: "
                f"median {median(each.total() for each, _ in runs):g}, "
                f"p1 wins {mean(won for _, won in runs):.0%} of {args.games}\n   ",
                ", ".join(f"{name} {n / args.games:.1f}" for name, n in causes.most_common(7)),
                flush=True,
            )


if __name__ == "__main__":
    main()
