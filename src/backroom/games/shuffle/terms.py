"""The game's events and verbs in words. rules/effects.py gives the verbs their actions."""

from typing import get_args

from backroom.engine import grammar, plural
from backroom.engine.grammar import Scope
from backroom.games.shuffle import state
from backroom.games.shuffle.content.cards import Bonus, Noir
from backroom.games.shuffle.content.rule_types import AT_A_RIVAL, Effect, Event, Rule, Verb
from backroom.games.shuffle.quantities import KINDS, quantities
from backroom.games.shuffle.state import ShuffleMatch

_A_KIND = {kind: f"{'an' if kind == 'action' else 'a'} {name} card" for kind, name in KINDS.items()}
_SUBJECTS = {"rivals": "each rival", "everyone": "everyone", "active": "the active player"}
_WHOLE = ("draw", "discard", "steal_card", "discard_kind", "see_changes")  # "2 cards", not "twice"
_BY_HAND: dict[Verb, str] = {
    "draw": "Draw cards",
    "discard": "Discard cards",
    "steal_card": "Steal random cards",
    "steal_loot": "Steal a random Loot",
    "steal_informant": "Steal an informant",
    "swap_hands": "Swap hands",
    "lose_loot": "Lose a Loot",
    "play_loot": "Put a Loot into play",
    "new_informant": "Take a new informant",
    "new_agenda": "Take a new personal agenda",
    "see_hand": "Look at a hand",
    "see_agenda": "Look at a personal agenda",
    "see_changes": "Look at the top of the Scene Change deck",
    "discard_change": "Discard the top Scene Change card",
    "search_deck": "Search the Noir deck",
    "search_discards": "Search the discards",
    "search_informants": "Search the informants",
    "patrol": "Post or move a Patrol",
    "remove_patrol": "Discard a Patrol",
    "move_scene": "Move a scene",
    "lock_scene": "Lock a scene",
    "big_shuffle": "Do the Big Shuffle",
    "influence": "Add influence",
    "extra_play": "Gain plays",
    "extra_attempt": "Gain free attempts",
    "skip_turn": "Miss the next turn",
}


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def scene_words(what: Effect | Bonus) -> str:
    column = f"{what.column.capitalize()} " if what.column else ""
    origin = f" from {what.level.capitalize()}" if what.level else ""
    return f"a {column}scene{f' {what.direction}' if what.direction else ''}{origin}"


def _can_discard(m: ShuffleMatch, scope: Scope, what: Effect, n: int) -> bool:
    hand = m.state.players[scope.seat].hand
    return sum(what.kind in (None, m.pack.card[key].kind) for key in hand) >= n


def _can_lose_loot(m: ShuffleMatch, scope: Scope, what: Effect, n: int) -> bool:
    return len(m.state.players[scope.seat].loot) >= n


def _can_skip(m: ShuffleMatch, scope: Scope, what: Effect, n: int) -> bool:
    return scope.seat not in m.state.skipping


_COSTS = {
    "discard": _can_discard,
    "discard_kind": _can_discard,
    "lose_loot": _can_lose_loot,
    "skip_turn": _can_skip,
}


class Terms(grammar.Grammar[ShuffleMatch, Effect]):
    """The words depend on the `card` that they are on, if any: some are played out of turn."""

    effect_type = Effect

    def __init__(
        self, card: Noir | None = None, rival: str = "a rival", attempt: str = "the attempt"
    ) -> None:
        self._card, self._rival, self._attempt = card, rival, attempt
        self.quantities = quantities(rival)
        self.events = dict.fromkeys(get_args(Event), self._event)
        self.verbs = {
            name: grammar.Verb(
                self.apply,
                self._words,
                _COSTS.get(name),
                name == "discard_kind",
                _BY_HAND.get(name),
            )
            for name in get_args(Verb)
        }

    def apply(self, m: ShuffleMatch, scope: Scope, effect: Effect, count: int) -> None:
        raise NotImplementedError

    def source_name(self, m: ShuffleMatch, scope: Scope) -> str:
        return state.source_name(m, scope.source)

    def subject(self, effect: Effect) -> grammar.Subject | None:
        if effect.do not in self.verbs:
            return None
        if effect.whom != "you" and effect.do not in AT_A_RIVAL:
            return "another"
        said = self._words(effect, effect.count).startswith(("you ", "if ", self._attempt))
        return None if said else "unsaid"

    def is_yes_or_no(self, count: grammar.Count) -> bool:
        return count.count == "in_midtown"

    def times(self, m: ShuffleMatch, key: str) -> int:
        return m.state.times.get(key, 0)

    def count_time(self, m: ShuffleMatch, key: str) -> None:
        m.state.times = m.state.times | {key: self.times(m, key) + 1}

    def _event(self, rule: Rule) -> str:
        own = rule.whose == "you"
        who, s, whose = ("you", "", "your") if own else (self._rival, "s", f"{self._rival}’s")
        here = " here" if self._card and self._card.kind == "patrol" else ""
        robbed = f"{self._rival} steals from you" if own else f"anyone steals from {self._rival}"
        return {
            "turn_begins": f"as {whose} turn begins",
            "turn_ends": f"as {whose} turn ends",
            "succeeds": f"after {who} succeed{s} in an attempt{here}",
            "fails": f"after {who} fail{s} an attempt{here}",
            "plays": f"when {who} play{s} {_A_KIND[rule.kind] if rule.kind else 'a card'}",
            "robbed": f"after {robbed}",
        }[rule.on]

    def _words(self, what: Effect, n: int) -> str:
        if what.do == "influence":
            return f"{self._attempt} has {signed(n)} influence"
        if what.do == "cancel":
            return "cancel it"
        if what.do in ("extra_play", "extra_attempt"):
            out_of_turn = self._card and self._card.kind in ("goon", "reaction")
            proviso = "if it is your turn, " if out_of_turn else ""
            if what.do == "extra_play":
                return f"{proviso}you have {plural(n, 'more play')} this turn"
            return f"{proviso}you may make {plural(n, 'free attempt')} this turn"
        subject = _SUBJECTS.get(what.whom, self._rival)
        if what.do == "big_shuffle":
            text = "do the Big Shuffle"
        elif what.do in AT_A_RIVAL:
            text = _prying(what, n, subject)
        elif what.whom == "you":
            verb, rest = _deed(what, n)
            text = f"{'you may' if verb == 'may' else verb} {rest.format(own='your')}"
        else:
            verb, rest = _deed(what, n)
            verb = {"may": "may", "search": "searches", "miss": "misses"}.get(verb, f"{verb}s")
            text = f"{subject} {verb} {rest.format(own='their')}"
        return text + (", twice" if n == 2 else f", {n} times") * (n > 1 and what.do not in _WHOLE)


def _deed(what: Effect, n: int) -> tuple[str, str]:
    """A verb, and the rest, in which {own} is "your" or "their"."""
    kind = _A_KIND[what.kind] if what.kind else "any card"
    top = "the top Noir card" if what.top == 1 else f"the top {what.top} Noir cards"
    changes = "Scene Change card" if n == 1 else f"{n} Scene Change cards"
    locked = " ".join(x.capitalize() for x in (what.level, what.column) if x)
    locked = f"{'an' if what.level == 'uptown' else 'a'} {locked} scene" if locked else "a scene"
    return {
        "draw": ("draw", plural(n, "card")),
        "discard": ("discard", plural(n, "card")),
        "discard_kind": ("discard", plural(n, f"{KINDS.get(what.kind or '')} card")),
        "lose_loot": (
            "lose",
            "a Loot of " + ("your" if what.whom == "rival" else "{own}") + " choice",
        ),
        "new_informant": ("swap", "{own} informant for a new one"),
        "new_agenda": ("swap", "{own} personal agenda for a new one"),
        "search_deck": ("search", f"{top if what.top else 'the Noir deck'} for {kind}"),
        "search_discards": ("search", f"the discards for {kind}"),
        "search_informants": ("may", "swap {own} informant for any in the deck"),
        "play_loot": ("may", "put a Loot from {own} hand into play"),
        "patrol": ("may", "post a Patrol from {own} hand, or move one"),
        "remove_patrol": ("may", "discard a posted Patrol"),
        "move_scene": ("may", f"move {scene_words(what)}, with no attempt"),
        "lock_scene": ("may", f"lock {locked} until {{own}} next turn"),
        "skip_turn": ("miss", "{own} next turn"),
        "see_changes": ("look", f"at the top {changes}"),
        "discard_change": ("discard", "the top Scene Change card"),
    }[what.do]


def _prying(what: Effect, n: int, rival: str) -> str:
    cards = "a random card" if n == 1 else f"{n} random cards"
    return {
        "steal_card": f"steal {cards} from {rival}",
        "steal_loot": f"steal a random Loot from {rival}",
        "steal_informant": f"steal {rival}’s informant",
        "see_hand": f"look at {rival}’s hand",
        "see_agenda": f"look at {rival}’s personal agenda",
        "swap_hands": f"swap hands with {rival}",
    }[what.do]
