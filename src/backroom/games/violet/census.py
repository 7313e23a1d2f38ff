"""What the lab counts in a heist. A trait is played when a Flash fires it."""

from collections.abc import Iterable
from itertools import product

from backroom.engine import Census, Place, Record, Told
from backroom.games.violet.content.scenario import COUNT, Count, Scenario, count
from backroom.games.violet.options import Options
from backroom.games.violet.rules.recruiting import gallery
from backroom.games.violet.state import HOUSE, Heist


class HeistCensus(Census[Heist]):
    unit, card, place = "Actions", "trait", "Objective"

    def cards(self, options: Options, pack: Scenario) -> Iterable[str]:
        yield from (trait for regular in gallery(pack).values() for trait in regular.traits)
        yield from (trait.name for trait in pack.traits)

    def amount(self, text: str, players: int, options: Options) -> int | None:
        rogues = players * -(-options.smallest_crew // players)
        return count(text).total(rogues) if COUNT.fullmatch(text) else None

    def amounts_between(self, low: str, high: str) -> list[str]:
        """The number, the Rs and the Cs each run from one end's to the other's."""
        if not (COUNT.fullmatch(low) and COUNT.fullmatch(high)):
            return []
        spans = (range(min(x), max(x) + 1) for x in zip(count(low), count(high), strict=True))
        return [_written(Count(*each)) for each in product(*spans)]

    def record(self, m: Heist, events: Told) -> Record:
        rogues = {rogue.name: rogue for rogue in m.state.rogues.values()}
        founders = [rogues[data["who"]] for kind, data in events if kind == "cast"]
        fired = [data for kind, data in events if kind == "flash" and data["trait"]]
        played = {
            seat: [data["trait"] for data in fired if rogues[data["who"]].seat == seat]
            for seat in m.state.seats
        }
        won = m.result is not None and m.result.finished and HOUSE not in m.result.winners
        return Record(
            length=sum(kind == "action" for kind, _ in events),
            cast={x.seat: {"character": [x.name], "trait": list(x.traits)} for x in founders},
            played=played,
            lost_at=None if won else _lost_at(m, events),
            decider=_last_trait(events) if won else None,
        )

    def places(self, m: Heist, events: Told) -> dict[Place, bool]:
        s, found = m.state, dict[Place, bool]()
        done = {data["objective"] for kind, data in events if kind == "objective_done"}
        for n, phase in enumerate(m.pack.phases[: s.phase + 1]):
            if n in s.skipped:
                continue
            found["phases", n] = n < s.phase or s.bail == "glory"
            for k, goal in enumerate(phase.objectives):
                found["phases", n, "objectives", k] = goal.name in done
        if s.bail:
            bail = "bail" if s.bail == "glory" else "failed_bail"
            found[bail,] = any(kind == "escaped" for kind, _ in events)
        return found


def _written(amount: Count) -> str:
    parts = str(amount.fixed or ""), "R" * amount.shared, "C" * amount.personal
    return "+".join(filter(None, parts)) or "0"


def _lost_at(m: Heist, events: Told) -> str:
    if m.state.bail == "glory":
        return f"{m.pack.bail.name} (the job was done)"
    phase = m.pack.phases[m.state.phase]
    required = {goal.name for goal in phase.objectives if not goal.optional}
    failed = [data["objective"] for kind, data in events if kind == "objective_failed"]
    return f"{phase.name}: {next((x for x in failed if x in required), 'the Crew broke off')}"


def _last_trait(events: Told) -> str | None:
    """That of the Flash which cleared the table, if a Flash did."""
    kind, data = next(each for each in reversed(events) if each[0] in ("action", "flash"))
    return data["trait"] or None if kind == "flash" else None
