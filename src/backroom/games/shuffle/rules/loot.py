"""Loot, which stays face up before its owner (C31), and its limit (C32)."""

from backroom.engine import Ask, Auto, Chance, Draw, Move, Outcome, QuestionKind, move
from backroom.games.shuffle.rules import costs, effects, hands, modifiers
from backroom.games.shuffle.rules.orders import FollowUp
from backroom.games.shuffle.rules.question import Question
from backroom.games.shuffle.state import ShuffleMatch, less, name_of, one_of, plus, tell

MOST_LAID = 12  # by effects in a turn, or Loot that fetches and plays itself would never stop (C45)


def gain(m: ShuffleMatch, seat: str, key: str, *, limited: bool) -> None:
    player = m.state.players[seat]
    player.loot = plus(player.loot, key)
    if limited:
        m.push(LoseLoot(seat, seat, over_limit=True))


def lay(m: ShuffleMatch, seat: str, key: str, target: str | None, *, limited: bool) -> None:
    """A played Loot card that is still resolving takes its place, and then does what it says."""
    card = m.pack.card[key]
    if card.lasts:
        m.state.resolving = less(m.state.resolving, key)
        effects.resolve(m, seat, key, card.effects, target)
        gain(m, seat, key, limited=limited)
    else:
        m.push(effects.Spend(key))
        effects.resolve(m, seat, key, card.effects, target)


def lose(m: ShuffleMatch, seat: str, key: str) -> None:
    _take_away(m, seat, key)
    hands.discard(m, key)


def use_up(m: ShuffleMatch, seat: str, key: str) -> None:
    """Loot spent on its ability reaches the discards only when that has resolved (C43)."""
    _take_away(m, seat, key)
    m.state.resolving = plus(m.state.resolving, key)
    m.push(effects.Spend(key))


def _take_away(m: ShuffleMatch, seat: str, key: str) -> None:
    player = m.state.players[seat]
    player.loot = less(player.loot, key)
    tell(m, "lose_loot", seat, name=m.pack.card[key].name)


class LoseLoot(Question, Ask[ShuffleMatch], frozen=True, tag="lose_loot"):
    """`chooser` picks one of the owner's Loot to discard: once, or until it is within the limit."""

    owner: str
    chooser: str
    over_limit: bool = False

    small_kind = QuestionKind(
        "loot", "Which Loot to lose on a rival’s turn", {"bot": "Let a bot answer"}, "bot"
    )

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        kept = modifiers.loot_limit(m, self.owner) if self.over_limit else 0
        return (self.chooser,) if len(m.state.players[self.owner].loot) > kept else ()

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        return [move("discard", key) for key in dict.fromkeys(m.state.players[self.owner].loot)]

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        lose(m, self.owner, move.args[0])
        if self.over_limit:
            m.push(self)

    def is_small(self, m: ShuffleMatch, seat: str) -> bool:
        return seat != m.state.active

    def prompt(self, m: ShuffleMatch, seat: str) -> str:
        if self.over_limit:
            return f"You may keep {modifiers.loot_limit(m, seat)} Loot. Discard one."
        whose = "do you" if self.owner == seat else f"does {name_of(m, self.owner)}"
        return f"Which Loot {whose} lose?"


class StealLoot(Chance[ShuffleMatch], frozen=True, tag="steal_loot"):
    """At random (C33). Any theft brings the limit, even by an ability (C32)."""

    thief: str
    victim: str

    def question(self, m: ShuffleMatch) -> Draw:
        return one_of(len(m.state.players[self.victim].loot))

    def resolve(self, m: ShuffleMatch, outcome: Outcome) -> None:
        victim = m.state.players[self.victim]
        key = victim.loot[outcome[0]]
        victim.loot = less(victim.loot, key)
        who, whom = name_of(m, self.thief), name_of(m, self.victim)
        m.tell("steal", seat=self.thief, who=who, whom=whom, name=m.pack.card[key].name)
        gain(m, self.thief, key, limited=True)


class LayLoot(Auto[ShuffleMatch], frozen=True, tag="lay_loot"):
    seat: str
    card: str
    limited: bool

    def run(self, m: ShuffleMatch) -> None:
        lay(m, self.seat, self.card, None, limited=self.limited)


class PlayLoot(FollowUp, Question, Ask[ShuffleMatch], frozen=True, tag="play_loot"):
    """An effect puts Loot from the hand into play. Anyone with a card is asked (C16)."""

    seat: str
    limited: bool

    asks = "You may put a Loot from your hand into play."

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        s = m.state
        return (self.seat,) if s.players[self.seat].hand and s.laid < MOST_LAID else ()

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        hand = dict.fromkeys(m.state.players[seat].hand)
        found = [
            *[move("play", key) for key in hand if m.pack.card[key].kind == "loot"],
            hands.NOTHING,
        ]
        return costs.payable(m, seat, found) if m.pack.restricted else found

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        for key in move.args:
            m.state.laid += 1
            effects.announce(m, seat, key)
            if key in m.pack.eventful:  # it is paid for before it lies in play
                m.push(LayLoot(seat, key, self.limited))
                costs.pay(m, seat, key)
            else:
                lay(m, seat, key, None, limited=self.limited)

    def why_not_card(self, m: ShuffleMatch, seat: str, key: str) -> str | None:
        return f"Put it into play with `play {key}`." if key in m.pack.of_kind["loot"] else None
