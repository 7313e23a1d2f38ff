"""Setting up: the piles, the first player, characters, and the deal."""

from backroom.engine import Ask, Auto, Chance, Draw, Move, Outcome, SetupError, move
from backroom.games.shuffle import wording
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.content.grid import COLUMNS
from backroom.games.shuffle.options import Options
from backroom.games.shuffle.rules import agendas, hands, informants, turns
from backroom.games.shuffle.rules.question import Question
from backroom.games.shuffle.state import Player, ShuffleMatch, Stacks, State, clockwise, one_of

HAND = 5


def table(seats: tuple[str, ...], options: Options, pack: CardSet) -> State:
    """Uptown and Downtown start empty, and a title lies on each Midtown stack (C3)."""
    piles = pack.piles[options.above_the_law]
    if options.first not in ("random", *seats):
        raise SetupError(
            f"The first player is {options.first}, and there are {len(seats)} players."
        )
    for what, needed in (("characters", len(seats)), ("agendas", 2 * len(seats))):
        if (n := len(piles[what])) < needed:
            raise SetupError(f"{len(seats)} players need {needed} {what}, and {pack.name} has {n}.")
    columns = [pack.column(x, len(seats), expanded=options.above_the_law) for x in COLUMNS]
    return State(
        players={seat: Player() for seat in seats},
        city=tuple([Stacks(((), (), ()), scenes, title=True) for scenes in columns]),
        informants=piles["informants"],
        changes=piles["scene_changes"],
        deck=piles["noir"],
        agendas=piles["agendas"],
    )


class Opening(Auto[ShuffleMatch], frozen=True, tag="opening"):
    def run(self, m: ShuffleMatch) -> None:
        m.tell("case", name=m.pack.name, premise=m.pack.premise)
        if m.options.first == "random":
            m.push(PickFirst())
        else:
            _begin_with(m, m.options.first)


class PickFirst(Chance[ShuffleMatch], frozen=True, tag="pick_first"):
    def question(self, m: ShuffleMatch) -> Draw:
        return one_of(len(m.seats))

    def resolve(self, m: ShuffleMatch, outcome: Outcome) -> None:
        _begin_with(m, m.seats[outcome[0]])


def _begin_with(m: ShuffleMatch, first: str) -> None:
    """Characters are unique, and picked clockwise from the first player (C38)."""
    m.state.first = m.state.active = first
    m.tell("first", seat=first, who=m.game.seat_title(first))
    order = clockwise(m.seats, first)
    m.push(
        *[DealCharacter(x) if m.options.deal_characters else PickCharacter(x) for x in order],
        *[hands.DrawNoir(seat, HAND) for seat in order],
        *[informants.NewInformant(seat) for seat in order],
        *[agendas.DealAgenda(seat) for seat in order],
        *[agendas.DealAgenda()] * len(order),
        turns.NextTurn(),
    )


def _free_characters(m: ShuffleMatch) -> list[str]:
    taken = [player.character for player in m.state.players.values()]
    return [key for key in m.pack.piles[m.options.above_the_law]["characters"] if key not in taken]


def _cast(m: ShuffleMatch, seat: str, key: str) -> None:
    m.state.players[seat].character = key
    m.tell("character", seat=seat, who=m.game.seat_title(seat), name=m.pack.lasting[key].name)


class PickCharacter(Question, Ask[ShuffleMatch], frozen=True, tag="pick_character"):
    seat: str

    asks = "Pick your character."
    doing = "pick a character"

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        return (self.seat,)

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        return [move("be", key) for key in _free_characters(m)]

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        _cast(m, seat, move.args[0])

    def label(self, m: ShuffleMatch, seat: str, move: Move) -> str:
        return wording.with_text("Play as", m.pack.lasting[move.args[0]])


class DealCharacter(Chance[ShuffleMatch], frozen=True, tag="deal_character"):
    seat: str

    def question(self, m: ShuffleMatch) -> Draw:
        return one_of(len(_free_characters(m)))

    def resolve(self, m: ShuffleMatch, outcome: Outcome) -> None:
        _cast(m, self.seat, _free_characters(m)[outcome[0]])
