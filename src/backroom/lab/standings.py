"""Win rates by seat, character, trait and card, and which differ significantly from par."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt

from backroom.lab.statistics import holm, p_value, wilson
from backroom.lab.tally import CARD, Group, Tally

_FEWEST_EXPECTED = 8  # wins, and losses, for the normal approximation to hold


@dataclass
class Standing:
    """The finished games of the sides that had one thing. `names` always came together."""

    kind: str
    names: list[str]
    games: int
    wins: int
    par: float  # the rate of all sides, at the same sizes of table
    p: float | None  # None if it was not tested
    real: bool = False

    @property
    def name(self) -> str:
        return " + ".join(self.names)

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, self.games)


def standings(tally: Tally) -> list[Standing]:
    """The best first. Holm's correction is applied across all of them."""
    by_name: defaultdict[tuple[str, str], list[Group]] = defaultdict(list)
    for group in sorted(tally.members):
        by_name[group.kind, group.name].append(group)
    found: dict[object, Standing] = {}
    for (kind, name), groups in by_name.items():
        standing = _standing(tally, kind, name, groups)
        prints = sum(tally.fingerprints[group] for group in groups)
        # Rivals sit in the same games, so a shared fingerprint only counts for teammates.
        apart = name if tally.rivalry or kind == CARD else None
        key = kind, apart, standing.games, standing.wins, prints
        if found.setdefault(key, standing) is not standing:
            found[key].names.append(name)
    tested = [each for each in found.values() if each.p is not None]
    for each, real in zip(tested, holm([each.p or 0.0 for each in tested]), strict=True):
        each.real = real
    return sorted(found.values(), key=lambda each: (each.par - each.rate, each.name))


def _side_rate(tally: Tally, players: int) -> float:
    return tally.winning_sides[players] / tally.sides[players]


def _card_rate(tally: Tally, players: int) -> float:
    cards = [each for each in tally.members if each.kind == CARD and each.players == players]
    return sum(tally.winning_members[x] for x in cards) / sum(tally.members[x] for x in cards)


def _standing(tally: Tally, kind: str, name: str, groups: list[Group]) -> Standing:
    """Winners play more cards of every sort, and a card that everyone plays wins at the plain rate.

    So a card is compared with both the other cards and all sides, and the smaller gap counts.
    """
    plain = _against(tally, kind, name, groups, _side_rate)
    if kind != CARD:
        return plain
    carded = _against(tally, kind, name, groups, _card_rate)
    nearer = min(plain, carded, key=lambda each: abs(each.rate - each.par))
    if nearer.p is not None and (plain.rate - plain.par) * (carded.rate - carded.par) <= 0:
        nearer.p = 1.0
    return nearer


def _against(
    tally: Tally, kind: str, name: str, groups: list[Group], usual: Callable[[Tally, int], float]
) -> Standing:
    """A Mantel-Haenszel test of the wins against the usual rate, stratified by table size."""
    games = sum(tally.members[group] for group in groups)
    wins = sum(tally.winning_members[group] for group in groups)
    expected = variance = 0.0
    for group in groups:
        own, sides = tally.members[group], tally.sides[group.players]
        par = usual(tally, group.players)
        expected += own * par
        # Among rivals par is fixed by the rules. For a team it comes from these very games.
        variance += (
            own * par * (1 - par) * (1 if tally.rivalry else (sides - own) / max(1, sides - 1))
        )
    # A team that lasts longer plays more cards, so late cards would all seem to win games.
    fair = tally.rivalry or kind != CARD
    enough = variance > 0 and min(expected, games - expected) >= _FEWEST_EXPECTED
    p = p_value(max(0, abs(wins - expected) - 0.5), sqrt(variance)) if fair and enough else None
    return Standing(kind, [name], games, wins, expected / games, p)
