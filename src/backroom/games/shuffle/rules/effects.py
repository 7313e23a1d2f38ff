"""Carrying out what a card says, one effect at a time. A card takes precedence over a rule."""

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Move, move
from backroom.games.shuffle.content.cards import AT_A_RIVAL, Effect
from backroom.games.shuffle.rules import agendas, city, hands, informants, loot, modifiers, patrols
from backroom.games.shuffle.rules.orders import FollowUp
from backroom.games.shuffle.rules.question import Question
from backroom.games.shuffle.state import ShuffleMatch, in_order, less, name_of, plus

_AT_ONCE = ("draw", "discard", "influence", "extra_play", "extra_attempt")  # take `count` whole
THEFTS = {"steal_card": "hand", "steal_loot": "loot", "steal_informant": "informant"}
_NEEDS = THEFTS | {"discard": "hand", "see_hand": "hand", "lose_loot": "loot"}


def announce(m: ShuffleMatch, seat: str, key: str, target: str | None = None) -> None:
    """A card from the hand is put on the table, where it stays until it has resolved."""
    hands.show(m, seat, key)
    m.state.resolving = plus(m.state.resolving, key)
    card, who, whom = m.pack.card[key], name_of(m, seat), target and name_of(m, target)
    m.tell("play", seat=seat, who=who, card=key, name=card.name, what=card.kind, whom=whom)


class Spend(Auto[ShuffleMatch], frozen=True, tag="spend"):
    card: str

    def run(self, m: ShuffleMatch) -> None:
        m.state.resolving = less(m.state.resolving, self.card)
        hands.discard(m, self.card)


def _can_suffer(m: ShuffleMatch, seat: str, effect: Effect) -> bool:
    """A player with nothing to take is no target (C33). All that this looks at is public."""
    if effect.do in _NEEDS and not getattr(m.state.players[seat], _NEEDS[effect.do]):
        return False
    return effect.do not in THEFTS or not modifiers.guarded(m, seat)


def targets(m: ShuffleMatch, seat: str, effects: tuple[Effect, ...]) -> list[str] | None:
    """The rivals that a card could be aimed at: one for all its effects. None if it needs none."""
    aimed = []
    for effect in effects:
        if effect.whom == "rival":
            if effect.do not in _NEEDS:  # any rival will do
                rivals = [*m.seats]
                rivals.remove(seat)
                return rivals
            aimed.append(effect)
    if not aimed:
        return None
    rivals = []
    for rival in m.seats:
        for effect in aimed if rival != seat else ():
            if _can_suffer(m, rival, effect):
                rivals.append(rival)
                break
    return rivals


def resolve(
    m: ShuffleMatch,
    seat: str,
    source: str,
    effects: tuple[Effect, ...],
    target: str | None = None,
    *,
    played: bool = True,
) -> None:
    """`played` is for a card from the hand (C32)."""
    if len(effects) == 1 and effects[0].do == "draw" and effects[0].who is None:
        hands.draw(m, seat, effects[0].count)  # the commonest text by far, with no steps between
    elif effects:
        m.stack.append(Resolve(seat, source, effects, target, played))


class Resolve(Auto[ShuffleMatch], frozen=True, tag="resolve"):
    seat: str
    source: str
    effects: tuple[Effect, ...]
    target: str | None
    played: bool

    def run(self, m: ShuffleMatch) -> None:
        effect, rest = self.effects[0], self.effects[1:]
        whom, target = effect.whom, self.target
        if whom == "rival" and target is None:
            able = targets(m, self.seat, self.effects) or []
            if len(able) > 1:
                m.stack += self, Target(self.seat, self.source, tuple(able))
                return
            target = able[0] if able else None
        if effect.count > 1 and effect.do not in _AT_ONCE:
            rest = (replace(effect, count=effect.count - 1), *rest)
        if rest:
            m.stack.append(Resolve(self.seat, self.source, rest, target, self.played))
        if whom in ("rivals", "everyone"):  # several at once go in player order
            for each in reversed(in_order(m)):
                if whom == "everyone" or each != self.seat:
                    m.stack.append(Apply(self.seat, each, self.source, effect, self.played))
        elif (
            subject := self.seat if whom == "you" else target if whom == "rival" else m.state.active
        ):
            Apply(self.seat, subject, self.source, effect, self.played).run(m)


class Target(FollowUp, Question, Ask[ShuffleMatch], frozen=True, tag="target"):
    """It stands on the `Resolve` that needs it."""

    seat: str
    source: str
    rivals: tuple[str, ...]

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        return (self.seat,)

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        return [move("target", each) for each in self.rivals]

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        m.stack[-1] = replace(m.stack[-1], target=move.args[0])

    def prompt(self, m: ShuffleMatch, seat: str) -> str:
        source = m.pack.lasting.get(self.source) or m.pack.change[self.source]
        return f"{source.name}: choose a rival."

    def label(self, m: ShuffleMatch, seat: str, move: Move) -> str:
        return name_of(m, move.args[0])


class Apply(Auto[ShuffleMatch], frozen=True, tag="apply"):
    """One effect of `seat`'s card, on one `subject`. Any that can make a match checks for it."""

    seat: str
    subject: str
    source: str
    effect: Effect
    played: bool

    def run(self, m: ShuffleMatch) -> None:
        seat, subject, effect = self.seat, self.subject, self.effect
        if effect.do in _NEEDS and not _can_suffer(m, subject, effect):
            return
        if effect.do in AT_A_RIVAL:
            if subject != seat:
                _pry(m, seat, subject, effect)
            return
        match effect.do:
            case "draw":
                hands.draw(m, subject, effect.count)
            case "discard":
                m.stack.append(hands.Discard(subject, effect.count, self.source))
            case "lose_loot":
                m.stack.append(loot.LoseLoot(subject, seat if effect.whom == "rival" else subject))
            case "new_informant":
                informants.replace(m, subject)
            case "new_agenda":
                m.push(agendas.DealAgenda(subject), agendas.CHECK)
            case "search_deck":
                hands.search_deck(m, subject, effect.kind, effect.top)
            case "search_discards":
                m.stack.append(hands.SearchDiscards(subject, effect.kind))
            case "search_informants":
                informants.search(m, subject)
            case "play_loot":
                m.stack.append(loot.PlayLoot(subject, self.played))
            case "patrol":
                m.stack.append(patrols.Dispatch(subject))
            case "remove_patrol":
                m.stack.append(patrols.Recall(subject))
            case "move_scene":
                m.push(city.MoveScene(subject, effect), agendas.CHECK)
            case "big_shuffle":
                m.push(agendas.CHECK)
                city.big_shuffle(m)
            case "influence" | "extra_play" | "extra_attempt" | "cancel":
                self._change_the_turn(m)

    def _change_the_turn(self, m: ShuffleMatch) -> None:
        s, effect = m.state, self.effect
        if effect.do == "cancel":
            s.cancelled = True
        elif effect.do == "influence":
            line = ((m.pack.lasting[self.source].name, effect.count),)
            if s.attempt:
                s.attempt.lines += line
            else:
                s.edge += line
        elif self.seat != s.active:  # nobody has plays on another's turn (C45)
            return
        elif effect.do == "extra_play":
            s.plays += effect.count
        else:
            s.free_attempts += effect.count


def _pry(m: ShuffleMatch, seat: str, rival: str, effect: Effect) -> None:
    match effect.do:
        case "steal_card":
            m.stack.append(hands.StealCard(seat, rival))
        case "steal_loot":
            m.stack.append(loot.StealLoot(seat, rival))
        case "steal_informant":
            informants.steal(m, seat, rival)
        case "see_hand":
            hands.see_hand(m, seat, rival)
        case "see_agenda":
            agendas.spy(m, seat, rival)
