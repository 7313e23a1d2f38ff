"""A campaign of three small jobs, and ways to get quickly to any point of it."""

from random import Random

from msgspec.structs import replace

from backroom.games.blades.content.score import OtherScore, Terms
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.state import GOAL
from tests.games.blades.table import Table, small_job


def as_other(pack, name, **changes):
    fields = {key: getattr(pack, key) for key in OtherScore.__struct_fields__}
    return OtherScore(**fields | {"name": name} | changes)


def three_jobs(terms=None, **changes):
    pack = replace(small_job(), terms=terms or Terms(tier=0), **changes)
    return replace(pack, other_scores=(as_other(pack, "The Second"), as_other(pack, "The Third")))


class Campaign(Table):
    def __init__(self, crew="Ann Bo", pack=None, **options):
        super().__init__(
            crew, gm=False, pack=pack or three_jobs(), edition="srd", campaign=True, **options
        )
        self._player = self.match.game.player("normal", Random(0))

    def until(self, *stages):
        """`normal` plays, with the seed's dice."""
        m = self.match
        while not m.result and m.step.__struct_config__.tag not in stages:
            seat = m.waiting[0]
            m.play(seat, self._player.choose(m, seat, m.moves(seat)))
        self.check()
        assert self.stage in stages
        return self

    def engage(self, face="4"):
        """With the one die for luck."""
        self.until("job_engage").play("engage", dice=face)
        return self

    def fill(self, clock=GOAL):
        bookkeeping.tick(self.match, clock, 99)
        self.match.stack.pop()  # the turn, so that the obstacle is reviewed
        self.match.advance(None, None)

    def win(self):
        self.until("turn", "fork")
        while self.stage in ("turn", "fork"):
            self.fill() if self.stage == "turn" else self.play("go 1")
        return self

    def lose(self):
        self.until("turn").play("walk-away")
        return self

    def positions(self, seat="p1"):
        approaches = self.view["score"]["obstacle"]["approaches"]
        return [each["prospects"][seat]["position"] for each in approaches]
