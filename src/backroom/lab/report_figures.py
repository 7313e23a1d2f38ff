"""A report's figures as plain data. The JSON prints them, and the page is drawn from them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import msgspec

from backroom.lab import findings
from backroom.lab.simulation import Report
from backroom.lab.standings import Standing, standings
from backroom.lab.statistics import wilson
from backroom.lab.tally import CARD, SEAT

Figures = dict[str, Any]


def figures(report: Report) -> Figures:
    """The keys are in docs/lab.md."""
    plan, tally = report.plans[0], report.tally
    census, finished = plan.rules.census, tally.finished.total()
    ranked = [] if tally.all_drawn else standings(tally)
    kinds = sorted({each.kind for each in ranked} - {SEAT, CARD})
    return {
        "game": plan.rules.name,
        "pack": getattr(plan.pack, "name", plan.rules.title),
        "changes": [asdict(each) for each in report.changes],
        "options": msgspec.json.decode(msgspec.json.encode(plan.options)),
        "players": [each.players for each in report.plans],
        "seed": report.seed,
        "capped": report.capped,
        "crashed": report.crashed,
        "crashes": [each._asdict() for each in report.crashes],
        "failed": report.failed,
        "failed_by": tally.failures.by_bot(),
        "failures": [each._asdict() for each in report.failures],
        "interrupted": report.interrupted,
        "findings": report.findings(),
        "terms": {"length": census.unit, "card": census.card, "place": census.place},
        "wins_by_seat": [] if tally.all_drawn else list(_seats(report, ranked)),
        "wins_by": {kind: _standings(ranked, kind) for kind in kinds},
        "lengths": [{"length": x, "games": n} for x, n in sorted(tally.lengths.items())],
        "lost_at": _shares(tally.lost_at, tally.lost_at.total()),
        "finished_by": _shares(tally.deciders, tally.winning_sides.total()),
        "wins_by_card": _standings(ranked, CARD) if tally.rivalry else [],
        "plays": [
            {"name": name, "plays": times, "per_game": times / finished}
            for name, times in _commonest(tally.plays)
        ],
        "never_played": findings.never_played(report),
    }


def _rate(name: str, count: int, of: int, *, real: bool = False) -> Figures:
    low, high = wilson(count, of)
    return {
        "name": name,
        "count": count,
        "of": of,
        "rate": count / of,
        "low": low,
        "high": high,
        "real": real,
    }


def _seats(report: Report, ranked: list[Standing]) -> Iterator[Figures]:
    tally, game = report.tally, report.plans[0].rules
    odd = {each.name for each in ranked if each.kind == SEAT and each.real}
    for plan in report.plans:
        # Teammates win together, so one row does for them all.
        for team in dict.fromkeys(map(game.team, plan.levels)):
            seat, *mates = [each for each in plan.levels if game.team(each) == team]
            name, key = "The players" if mates else game.seat_title(seat), (seat, plan.players)
            if tally.seated[key]:
                rate = _rate(name, tally.wins[key], tally.seated[key], real=seat in odd)
                yield rate | {"players": plan.players}


def _standings(ranked: list[Standing], kind: str) -> list[Figures]:
    own = (each for each in ranked if each.kind == kind)
    return [_rate(x.name, x.wins, x.games, real=x.real) | {"usual": x.par} for x in own]


def _shares(counts: Counter[str], total: int) -> list[Figures]:
    return [_rate(name, times, total) for name, times in _commonest(counts) if total]


def _commonest(counts: Counter[str]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda each: (-each[1], each[0]))
