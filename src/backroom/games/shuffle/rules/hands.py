"""Noir cards on the move: drawn, discarded, stolen, seen and searched for."""

from backroom.engine import Ask, Chance, Draw, Move, Outcome, QuestionKind, move, plural
from backroom.games.shuffle.content.rule_types import Kind
from backroom.games.shuffle.quantities import KINDS
from backroom.games.shuffle.rules.orders import FollowUp
from backroom.games.shuffle.rules.question import Question
from backroom.games.shuffle.state import Knowledge, ShuffleMatch, less, name_of, one_of, plus, tell

NOTHING = move("nothing")


def show(m: ShuffleMatch, seat: str, key: str) -> None:
    """The card leaves the seat's hand, in view of everyone."""
    s = m.state
    player = s.players[seat]
    player.hand = less(player.hand, key)
    m.reveals += 1
    knowers = []  # each of whom may know of several copies, and loses sight of one
    for fact in s.known:
        if fact.card == key and fact.holder == seat and fact.seat not in knowers:
            knowers.append(fact.seat)
            _forget(m, fact)


def _forget(m: ShuffleMatch, fact: Knowledge) -> None:
    known = m.state.known
    if fact in known:
        at = known.index(fact)
        m.state.known = known[:at] + known[at + 1 :]


def discard(m: ShuffleMatch, key: str) -> None:
    m.state.discards = plus(m.state.discards, key)


def _restock(m: ShuffleMatch) -> None:
    """An empty deck is made again from the discards (C36)."""
    s = m.state
    if not s.deck and s.discards:
        s.deck, s.discards = s.discards, ()
        m.tell("reshuffle", pile="Noir")


def draw(m: ShuffleMatch, seat: str, count: int) -> None:
    if count > 0:
        m.stack.append(DrawNoir(seat, count))


class DrawNoir(Chance[ShuffleMatch], frozen=True, tag="draw_noir"):
    """The others learn that cards were drawn, and never which. There is no hand limit (C12)."""

    seat: str
    count: int
    drawn: tuple[str, ...] = ()

    def question(self, m: ShuffleMatch) -> Draw:
        return one_of(len(m.state.deck or m.state.discards))

    def resolve(self, m: ShuffleMatch, outcome: Outcome) -> None:
        s, drawn, (at,) = m.state, self.drawn, outcome
        if not s.deck:
            _restock(m)
        if s.deck:
            key, player = s.deck[at], s.players[self.seat]
            s.deck, player.hand = s.deck[:at] + s.deck[at + 1 :], plus(player.hand, key)
            drawn += (m.pack.card[key].name,)
            if len(drawn) < self.count and (s.deck or s.discards):
                m.stack.append(DrawNoir(self.seat, self.count, drawn))
                return
        m.tell("draw", seat=self.seat, who=name_of(m, self.seat), count=len(drawn))
        m.confide(self.seat, names=drawn)


class Discard(Question, Ask[ShuffleMatch], frozen=True, tag="discard"):
    seat: str
    count: int
    source: str = ""  # the card that asks it; a stored game may not say
    kind: Kind | None = None  # for a cost that takes only one kind

    doing = "discard"

    small_kind = QuestionKind(
        "discards", "Which card to discard on a rival’s turn", {"bot": "Let a bot answer"}, "bot"
    )

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        return (self.seat,) if self.count > 0 and m.state.players[self.seat].hand else ()

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        hand = m.state.players[seat].hand
        if self.kind:  # a rival's guess at this hand may lack the kind
            hand = tuple(key for key in hand if m.pack.card[key].kind == self.kind) or hand
        return [move("discard", key) for key in dict.fromkeys(hand)]

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        show(m, seat, move.args[0])
        discard(m, move.args[0])
        m.tell("discard", seat=seat, who=name_of(m, seat), name=m.pack.card[move.args[0]].name)
        if self.count > 1:
            m.push(Discard(seat, self.count - 1, self.source, self.kind))

    def is_small(self, m: ShuffleMatch, seat: str) -> bool:
        return seat != m.state.active

    def prompt(self, m: ShuffleMatch, seat: str) -> str:
        cards = plural(self.count, f"{KINDS[self.kind]} card" if self.kind else "card")
        source = m.pack.lasting.get(self.source) or m.pack.change.get(self.source)
        return f"{source.name}: discard {cards}." if source else f"Discard {cards}."


class StealCard(Chance[ShuffleMatch], frozen=True, tag="steal_card"):
    """At random, and only the two involved learn its name (C33)."""

    thief: str
    victim: str

    def question(self, m: ShuffleMatch) -> Draw:
        return one_of(len(m.state.players[self.victim].hand))

    def resolve(self, m: ShuffleMatch, outcome: Outcome) -> None:
        s, thief, victim = m.state, self.thief, self.victim
        key = s.players[victim].hand[outcome[0]]
        s.players[victim].hand = less(s.players[victim].hand, key)
        s.players[thief].hand = plus(s.players[thief].hand, key)
        _forget(m, Knowledge(thief, victim, key))
        certain = [x for x in s.known if x.holder != victim or x.seat == thief]  # it could be any
        s.known = (*certain, Knowledge(victim, thief, key))
        m.tell("steal_card", seat=thief, who=name_of(m, thief), whom=name_of(m, victim))
        for seat in (thief, victim):
            m.confide(seat, name=m.pack.card[key].name)


def see_hand(m: ShuffleMatch, seat: str, holder: str) -> None:
    s = m.state
    hand = s.players[holder].hand
    others = [x for x in s.known if (x.seat, x.holder) != (seat, holder)]
    s.known = (*others, *[Knowledge(seat, holder, key) for key in hand])
    m.reveal()
    tell(m, "see_hand", seat, whom=name_of(m, holder))
    m.confide(seat, names=[m.pack.card[key].name for key in hand])


def swap(m: ShuffleMatch, seat: str, rival: str) -> None:
    """Each knows the hand that they gave up, and what others knew follows the cards (C62)."""
    s, other = m.state, {seat: rival, rival: seat}
    one, two = s.players[seat], s.players[rival]
    one.hand, two.hand = two.hand, one.hand
    kept = [
        Knowledge(x.seat, other.get(x.holder, x.holder), x.card)
        for x in s.known
        if x.seat not in other or x.holder not in other
    ]
    given = [Knowledge(a, b, key) for a, b in other.items() for key in s.players[b].hand]
    s.known = (*kept, *given)
    m.reveal()
    tell(m, "swap_hands", seat, whom=name_of(m, rival))
    for each in other:
        m.confide(each, names=[m.pack.card[key].name for key in s.players[each].hand])


def search_deck(m: ShuffleMatch, seat: str, kind: Kind | None, top: int | None) -> None:
    s = m.state
    _restock(m)
    if not s.deck:
        return
    s.searcher = seat
    m.reveal()
    m.push(SearchDeck(kind))
    if top is None or top >= len(s.deck):
        s.searched, s.deck = s.deck, ()
    else:
        m.push(*[TurnUp()] * top)


class TurnUp(Chance[ShuffleMatch], frozen=True, tag="turn_up"):
    def question(self, m: ShuffleMatch) -> Draw:
        return one_of(len(m.state.deck))

    def resolve(self, m: ShuffleMatch, outcome: Outcome) -> None:
        s, key = m.state, m.state.deck[outcome[0]]
        s.deck, s.searched = less(s.deck, key), plus(s.searched, key)


def _fitting(m: ShuffleMatch, keys: tuple[str, ...], kind: Kind | None) -> list[Move]:
    fitting = m.pack.of_kind[kind].intersection(keys) if kind else set(keys)
    return [move("take", key) for key in sorted(fitting)]


class SearchDeck(FollowUp, Question, Ask[ShuffleMatch], frozen=True, tag="search_deck"):
    """It is asked even if nothing fits. The deck is a bag, and so is reshuffled by its nature."""

    kind: Kind | None

    asks = "You may take one card. The rest are shuffled back."
    doing = "search the deck"

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        return (m.state.searcher,)

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        return [*_fitting(m, m.state.searched, self.kind), NOTHING]

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        s, player = m.state, m.state.players[seat]
        tell(m, "search", seat, seen=len(s.searched), took=bool(move.args))
        for key in move.args:
            s.searched, player.hand = less(s.searched, key), plus(player.hand, key)
            m.confide(seat, name=m.pack.card[key].name)
        s.deck, s.searched, s.searcher = tuple(sorted(s.deck + s.searched)), (), ""


class SearchDiscards(FollowUp, Question, Ask[ShuffleMatch], frozen=True, tag="search_discards"):
    seat: str
    kind: Kind | None

    asks = "You may take a card from the discards."

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        discards = m.state.discards
        if self.kind and m.pack.of_kind[self.kind].isdisjoint(discards):
            return ()
        return (self.seat,) if discards else ()

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        return [*_fitting(m, m.state.discards, self.kind), NOTHING]

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        s, player = m.state, m.state.players[seat]
        for key in move.args:
            s.discards, player.hand = less(s.discards, key), plus(player.hand, key)
            s.known += tuple([Knowledge(other, seat, key) for other in m.seats if other != seat])
            m.tell("retrieve", seat=seat, who=name_of(m, seat), name=m.pack.card[key].name)
