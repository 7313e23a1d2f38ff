"""Blades in the Dark as numbers, for programs that learn. Each move is one action."""

from collections.abc import Iterator

from backroom.engine import Encoding, Piece, Tensor
from backroom.games.blades.content.score import Score
from backroom.games.blades.encoding import actions, campaign_tensor, tensor
from backroom.games.blades.options import Options
from backroom.games.blades.state import BladesMatch, State

_MOST_SUBJECTS = 6 * 48 + 40  # each scoundrel's friends and rivals, and the crew's contacts


class ScoreEncoding(Encoding[State, Options, Score]):
    more_moves = staticmethod(actions.more_moves)

    def refusal(self, options: Options, pack: Score) -> str | None:
        if not options.gm:
            return None
        return (
            "A game with a GM has no score to learn from, and is played in words and forms. "
            "Leave `gm` off, to play an authored score."
        )

    def outcomes(self, options: Options, pack: Score) -> int:
        """A campaign draws factions, and whom or what an entanglement is about."""
        return max(len(pack.factions), _MOST_SUBJECTS) * options.series

    def pieces(self, seats: tuple[str, ...], options: Options, pack: Score) -> Iterator[Piece]:
        yield from tensor.pieces(seats, options, pack)
        if options.series:
            yield from campaign_tensor.pieces(seats, pack)

    def write(self, m: BladesMatch, seat: str, out: Tensor) -> None:
        tensor.write(m, seat, out)
        if m.options.series:
            campaign_tensor.write(m, seat, out)
