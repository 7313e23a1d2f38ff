"""What the face-up cards add up to, for a player or for an attempt."""

from collections.abc import Iterable

from backroom.games.shuffle.cards import COLUMNS, LEVELS, Lasting
from backroom.games.shuffle.state import Attempt, Game, Line, Pile

LOOT_LIMIT = 3


def active_scenes(m: Game) -> Pile:
    """A title is no scene, and has no effect (C4)."""
    return tuple([key for stacks in m.state.city if (key := stacks.active)])


def own(m: Game, seat: str) -> Pile:
    player = m.state.players[seat]
    return (
        (player.character, player.informant, *player.loot)
        if player.informant
        else (player.character, *player.loot)
    )


def cards(m: Game, seat: str) -> list[Lasting]:
    """The seat's character, informant and Loot, and the three scenes, which hold for all (C11)."""
    lasting = m.pack.lasting
    return [lasting[key] for key in own(m, seat) + active_scenes(m)]


def in_attempt(m: Game, attempt: Attempt, seat: str) -> list[Lasting]:
    lasting = m.pack.lasting
    return [lasting[key] for key in own(m, seat) + attempt.scenes + attempt.patrols]


def loot_limit(m: Game, seat: str) -> int:
    return max(0, LOOT_LIMIT + sum(card.loot_limit for card in cards(m, seat)))


def guarded(m: Game, seat: str) -> bool:
    return any(card.guarded for card in cards(m, seat))


def influence_of(card: Lasting, attempt: Attempt) -> int:
    points = card.influence
    for bonus in card.bonuses:
        if (
            bonus.column in (None, COLUMNS[attempt.column])
            and bonus.level in (None, LEVELS[attempt.level])
            and bonus.direction in (None, attempt.direction)
        ):
            points += bonus.influence
    return points


def tally(m: Game, attempt: Attempt) -> list[Line]:
    """The active player's own cards, scenes, Patrols, goons and the reveal (C17)."""
    lines = []
    for card in in_attempt(m, attempt, m.state.active):
        if points := influence_of(card, attempt):
            lines.append((card.name, points))
    return [*lines, *attempt.lines]


def total(lines: Iterable[Line]) -> int:
    return sum([points for _, points in lines])


def goon_strength(m: Game, attempt: Attempt, seat: str, printed: int) -> int:
    return max(0, printed + sum([card.goons for card in in_attempt(m, attempt, seat)]))
