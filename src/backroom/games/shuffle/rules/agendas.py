"""Agendas: who may see which, and winning by them (C26 to C30)."""

from backroom.engine import Auto, Chance, Draw, Outcome, Result, listed
from backroom.games.shuffle.content.grid import MIDTOWN
from backroom.games.shuffle.state import Pile, ShuffleMatch, less, name_of, one_of, plus, tell


def neighbours(m: ShuffleMatch, index: int) -> tuple[str, str]:
    """The seats on either side of a shared agenda. Two players share both (C28)."""
    return m.seats[index], m.seats[(index + 1) % len(m.seats)]


def held(m: ShuffleMatch, seat: str) -> Pile:
    """The seat's own agenda, and those to its left and right."""
    s, at = m.state, m.seats.index(seat)
    return (s.players[seat].agenda, s.shared[at], s.shared[at - 1])


def sees_shared(m: ShuffleMatch, seat: str | None, index: int) -> bool:
    return bool(m.result) or m.options.open_agendas or seat in neighbours(m, index)


def sees_personal(m: ShuffleMatch, seat: str | None, holder: str) -> bool:
    return bool(m.result) or seat == holder or (seat, holder) in m.state.spied


def matches(m: ShuffleMatch, seat: str) -> bool:
    """Each column may match a different agenda, unless the table plays the hard way (C27)."""
    s, wants, at = m.state, m.pack.wants, m.seats.index(seat)
    three = wants[s.players[seat].agenda], wants[s.shared[at]], wants[s.shared[at - 1]]
    wanted = three[0] + three[1] + three[2]
    for stacks in s.city:
        midtown = stacks.levels[MIDTOWN]
        if not midtown or midtown[-1] not in wanted:
            return False
    return not m.options.single_agenda or tuple([x.active for x in s.city]) in three


def check(m: ShuffleMatch, *, turn_begins: bool = False) -> bool:
    """Only the active player can win (C30), and not amid goons or a Reaction (C29)."""
    s = m.state
    if not matches(m, s.active):
        return False
    if any(m.pack.card[key].kind in ("goon", "reaction") for key in s.resolving):
        return False  # each is followed by a check once it has been discarded
    if s.attempt and s.attempt.revealed:
        s.change_discards = plus(s.change_discards, s.attempt.revealed)
    s.attempt = None
    who = name_of(m, s.active)
    scenes = [m.pack.scene[stacks.active or ""].name for stacks in s.city]
    m.tell("win", seat=s.active, who=who, scenes=scenes, lucky=s.lucky, round=round_of(m))
    scores = {x: float(x == s.active) for x in m.seats}
    when = "as their turn began" if turn_begins else "on their turn"
    luck = " after a Big Shuffle" * s.lucky
    whose = "one of their agendas" if m.options.single_agenda else "their agendas"
    why = f"{when}, Midtown showed {listed(scenes)}{luck}, and all three are on {whose}"
    end(m, Result([s.active], scores, f"{who} cracks the case: {why}."))
    return True


def round_of(m: ShuffleMatch) -> int:
    return (m.state.turn - 1) // len(m.seats) + 1


def end(m: ShuffleMatch, result: Result) -> None:
    for seat in m.seats:
        tell(m, "agendas", seat, names=[m.pack.agenda[x].name for x in held(m, seat)])
    m.reveal()
    m.finish(result)


class Check(Auto[ShuffleMatch], frozen=True, tag="check"):
    def run(self, m: ShuffleMatch) -> None:
        check(m)


CHECK = Check()


class DealAgenda(Chance[ShuffleMatch], frozen=True, tag="deal_agenda"):
    """To a seat, whose old one goes back in the deck afterwards; or with none, the next shared."""

    seat: str | None = None

    def question(self, m: ShuffleMatch) -> Draw:
        return one_of(len(m.state.agendas))

    def resolve(self, m: ShuffleMatch, outcome: Outcome) -> None:
        s = m.state
        if not s.agendas:
            return
        key = s.agendas[outcome[0]]
        s.agendas, name = less(s.agendas, key), m.pack.agenda[key].name
        if self.seat is None:
            _share(m, key, name)
            return
        player = s.players[self.seat]
        if player.agenda:
            s.agendas = plus(s.agendas, player.agenda)
        player.agenda = key
        s.spied = tuple([pair for pair in s.spied if pair[1] != self.seat])
        tell(m, "agenda", self.seat)
        m.confide(self.seat, name=name)


def _share(m: ShuffleMatch, key: str, name: str) -> None:
    seats = neighbours(m, len(m.state.shared))
    m.state.shared += (key,)
    between = [name_of(m, seat) for seat in seats]
    m.tell("shared", between=between, name=name if m.options.open_agendas else None)
    for seat in seats:
        m.confide(seat, name=name)


def spy(m: ShuffleMatch, seat: str, holder: str) -> None:
    s = m.state
    if (seat, holder) not in s.spied:
        s.spied += ((seat, holder),)
    m.reveal()
    m.tell("see_agenda", seat=seat, who=name_of(m, seat), whom=name_of(m, holder))
    m.confide(seat, name=m.pack.agenda[s.players[holder].agenda].name)
