"""Carrying out what a card says, one effect at a time. A card takes precedence over a rule."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Choice, Field, Move, Place, grammar, move
from backroom.engine.grammar import Resolve, Scope
from backroom.games.shuffle.content import effect_checks
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.content.rule_types import AT_A_RIVAL, ON_THE_CITY, Effect
from backroom.games.shuffle.rules import (
    agendas,
    city,
    hands,
    informants,
    locks,
    loot,
    modifiers,
    patrols,
    scene_changes,
)
from backroom.games.shuffle.rules.orders import FollowUp
from backroom.games.shuffle.rules.question import Question
from backroom.games.shuffle.rules.triggers import Happen, Trigger
from backroom.games.shuffle.state import (
    ShuffleMatch,
    in_order,
    less,
    name_of,
    plus,
    source_name,
    tell,
)
from backroom.games.shuffle.terms import Terms

# These take `count` whole, and the others are repeated.
_AT_ONCE = (
    *("draw", "discard", "influence", "extra_play", "extra_attempt"),
    *("discard_kind", "see_changes"),
)
THEFTS = {
    "steal_card": "hand",
    "steal_loot": "loot",
    "steal_informant": "informant",
    "swap_hands": "hand",
}
_NEEDS = THEFTS | {"discard": "hand", "see_hand": "hand", "lose_loot": "loot"}
_AFTER_THE_RESULT = (*ON_THE_CITY, "play_loot")
_WHO = (
    Choice("you", "You"),
    Choice("rival", "One rival"),
    Choice("rivals", "Each rival"),
    Choice("everyone", "Everyone"),
)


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


def _can_suffer(m: ShuffleMatch, seat: str, verb: str) -> bool:
    """A player with nothing to take is no target (C33). All that this looks at is public."""
    if not getattr(m.state.players[seat], _NEEDS[verb]):
        return False
    return verb not in THEFTS or not modifiers.has(m, "guarded", seat)


def targets(m: ShuffleMatch, seat: str, effects: tuple[Effect, ...]) -> list[str] | None:
    """The rivals that a card could be aimed at: one for all its effects. None if it needs none."""
    aimed: tuple[str, ...] = ()
    for effect in effects:
        aimed += effect.aims
    for verb in aimed:
        if verb not in _NEEDS:  # any rival will do
            rivals = [*m.seats]
            rivals.remove(seat)
            return rivals
    if not aimed:
        return None
    rivals = []
    for rival in m.seats:
        for verb in aimed if rival != seat else ():
            if _can_suffer(m, rival, verb):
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
    if effects:
        m.stack.append(Resolve(seat, source, effects, target, played))


class CityGrammar(Terms):
    """The terms, with what each verb does."""

    def prepare(self, m: ShuffleMatch, scope: Scope, effects: tuple[Effect, ...]) -> Scope | None:
        """A rival is chosen when the first effect that needs one comes (C40, C58)."""
        effect = effects[0]
        if not effect.aims or scope.target is not None:
            return scope
        if effect.aims_late and not any(each.aims for each in effects[1:]):
            return scope
        seat, source, _, played = scope
        if not (able := targets(m, seat, effects)):
            return scope
        if not able[1:]:
            return Scope(seat, source, able[0], played)
        m.stack += Resolve(seat, source, effects, None, played), Target(seat, source, tuple(able))
        return None

    def apply(self, m: ShuffleMatch, scope: Scope, effect: Effect, count: int) -> None:
        seat, source, target, played = scope
        if not effect.plain:
            effect = effect.bare(count)
        if count > 1 and effect.do not in _AT_ONCE:
            grammar.resolve(m, scope, (replace(effect, count=count - 1),))
        if (whom := effect.whom) in ("rivals", "everyone"):  # several at once go in player order
            for each in reversed(in_order(m)):
                if whom == "everyone" or each != seat:
                    m.stack.append(Apply(seat, each, source, effect, played))
        elif subject := seat if whom == "you" else target if whom == "rival" else m.state.active:
            Apply(seat, subject, source, effect, played).run(m)

    def opening_step(self, scope: Scope) -> Trigger:
        return Trigger(scope.source, seat=scope.seat)

    def fields_by_hand(self, m: ShuffleMatch, scope: Scope) -> Iterator[Field]:
        how = "Left empty: a rival for stealing and looking, and otherwise you."
        yield Field("who", "Who", "choice", how, choices=_WHO, optional=True)

    def effect_problems(
        self, pack: CardSet, effect: Effect, at: Place
    ) -> Iterable[tuple[Place, str]]:
        return ((at, problem) for problem in effect_checks.of_effect(effect))

    def count_problems(
        self, pack: CardSet, count: grammar.Count, at: Place
    ) -> Iterable[tuple[Place, str]]:
        return ((at, problem) for problem in effect_checks.of_count(pack, count))


GRAMMAR = CityGrammar()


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
        return f"{source_name(m, self.source)}: choose a rival."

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
        if effect.do == "draw":  # the commonest by far
            hands.draw(m, subject, effect.count)
            return
        if effect.do in _NEEDS and not _can_suffer(m, subject, effect.do):
            return
        if m.state.attempt and effect.do in _AFTER_THE_RESULT:  # only by hand can it be asked
            return
        if effect.do in AT_A_RIVAL:
            if subject != seat:
                _pry(m, seat, subject, effect)
            return
        match effect.do:
            case "discard" | "discard_kind":
                m.stack.append(hands.Discard(subject, effect.count, self.source, effect.kind))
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
            case "lock_scene":
                m.stack.append(locks.LockScene(subject, effect))
            case "see_changes":
                scene_changes.look(m, subject, effect.count)
            case "discard_change":
                scene_changes.discard_top(m, subject)
            case "skip_turn" if subject not in m.state.skipping:  # they do not add up (C59)
                m.state.skipping += (subject,)
                tell(m, "will_skip", subject)

    def _change_the_turn(self, m: ShuffleMatch) -> None:
        s, effect = m.state, self.effect
        if effect.do == "cancel":
            s.cancelled = True
        elif effect.do == "influence":
            line = ((source_name(m, self.source), effect.count),)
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
    if "robbed" in m.pack.awaited and effect.do in THEFTS:
        m.stack.append(Happen("robbed", rival, thief=seat))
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
        case "swap_hands":
            hands.swap(m, seat, rival)
