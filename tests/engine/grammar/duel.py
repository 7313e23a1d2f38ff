"""Duel: a small game whose cards are all written in the grammar.

Each seat has coins, which are public, and gems, which are secret. In turn they `play` any card, or
`pass`. A card's rules are in play for both seats from the start.
"""

from random import Random
from typing import Annotated, Literal

from msgspec import Struct, field

from backroom.engine import Ask, Auto, Game, Name, Options, Result, as_key, grammar, move, plural
from backroom.engine.grammar import FEW, Held, Quantity, Scope, Verb
from backroom.engine.packs.loader import read_pack
from backroom.engine.start import begin

Number = Literal["coins", "gems"]
Whose = Literal["you", "rival"]


class Count(grammar.Count, frozen=True, kw_only=True):
    count: Number
    of: Whose | None = None


class Condition(grammar.Condition, frozen=True, kw_only=True):
    count: Number
    of: Whose | None = None


Conditions = Annotated[tuple[Condition, ...], FEW]


class Effect(grammar.Effect, frozen=True, kw_only=True):
    do: Literal[grammar.CommonVerb, "gain", "spend", "give", "sell_gem"]
    per: Count | None = None
    if_: Conditions = field(default=(), name="if")
    if_any: Conditions = ()
    cost: "Effects" = ()
    options: "Effects" = ()
    also: "Effects" = ()
    otherwise: "Effects" = ()


Effects = Annotated[tuple[Effect, ...], FEW]


class Rule(grammar.Rule, frozen=True, kw_only=True):
    on: Literal["turn_begins", "gains"]
    effects: Effects
    if_: Conditions = field(default=(), name="if")
    if_any: Conditions = ()


class Card(Struct, frozen=True):
    name: Name
    effects: Effects = ()
    rules: tuple[Rule, ...] = ()


class Deck(Struct, frozen=True):
    cards: tuple[Card, ...]


class State(Struct):
    coins: dict[str, int]
    gems: dict[str, int]
    times: dict[str, int] = {}
    turns: int = 0


def rival(seat):
    return "p2" if seat == "p1" else "p1"


def happened(m, event, seat):
    cards = m.pack.cards
    held = [Held(Scope(seat, x.name), n, rule) for x in cards for n, rule in enumerate(x.rules)]
    grammar.fire(m, (each for each in held if each.rule.on == event))


def gain(m, seat, coins):
    m.state.coins[seat] += coins
    happened(m, "gains", seat)


def lose(pile):
    def apply(m, scope, effect, n):
        getattr(m.state, pile)[scope.seat] -= n

    def can_pay(m, scope, effect, n):
        return getattr(m.state, pile)[scope.seat] >= n

    return {"apply": apply, "can_pay": can_pay}


def quantity(pile, **more):
    def count(m, scope, what):
        return getattr(m.state, pile)[rival(scope.seat) if what.of == "rival" else scope.seat]

    def has(what, many):
        who = "your rival has" if what.of == "rival" else "you have"
        return f"{who} {grammar.so_many(many, pile[:-1])}"

    return Quantity(count, lambda what: f"of your {pile}", has, **more)


class DuelGrammar(grammar.Grammar):
    effect_type = Effect

    def __init__(self):
        self.events = {
            "turn_begins": lambda _: "as your turn begins",
            "gains": lambda _: "when you gain coins",
        }
        self.quantities = {"coins": quantity("coins"), "gems": quantity("gems", secret=True)}
        self.verbs = {
            "gain": Verb(
                lambda m, scope, _, n: gain(m, scope.seat, n),
                lambda _, n: f"gain {plural(n, 'coin')}",
                label="Gain coins",
            ),
            "give": Verb(
                lambda m, scope, _, n: gain(m, rival(scope.seat), n),
                lambda _, n: f"your rival gains {plural(n, 'coin')}",
            ),
            "spend": Verb(words=lambda _, n: f"spend {plural(n, 'coin')}", **lose("coins")),
            "sell_gem": Verb(
                words=lambda _, n: f"sell {plural(n, 'gem')}", secret_cost=True, **lose("gems")
            ),
        }

    def source_name(self, m, scope):
        return scope.source

    def times(self, m, key):
        return m.state.times.get(key, 0)

    def count_time(self, m, key):
        m.state.times[key] = self.times(m, key) + 1


class Begin(Auto, frozen=True, tag="begin"):
    seat: str

    def run(self, m):
        m.state.turns += 1
        if m.state.turns > 20:
            m.finish(Result([], dict.fromkeys(m.seats, 0.5), "Time."))
            return
        m.push(Turn(self.seat), Begin(rival(self.seat)))
        happened(m, "turn_begins", self.seat)


class Turn(Ask, frozen=True, tag="turn"):
    seat: str

    def seats(self, m):
        return (self.seat,)

    def moves(self, m, seat):
        return [move("pass"), *(move("play", as_key(card.name)) for card in m.pack.cards)]

    def play(self, m, seat, chosen):
        for card in m.pack.cards:
            if (as_key(card.name),) == chosen.args:
                grammar.resolve(m, Scope(seat, card.name, played=True), card.effects)

    def prompt(self, m, seat):
        return "Play a card."

    def waiting_prompt(self, m):
        return "Waiting."

    def label(self, m, seat, chosen):
        return str(chosen)


class Duel(Game):
    name, title, blurb = "duel", "Duel", "Cards written in the grammar."
    player_counts, default_players, default_pack = range(2, 3), 2, ""
    state_type, options_type, pack_type = State, Options, Deck
    grammar, has_dice = DuelGrammar(), False

    def pack_problems(self, pack):
        for n, card in enumerate(pack.cards):
            at = ("cards", n)
            yield from grammar.effect_problems(self.grammar, pack, card.effects, (*at, "effects"))
            yield from grammar.rule_problems(self.grammar, pack, card.rules, (*at, "rules"))

    def start(self, seats, options, pack):
        return State(dict.fromkeys(seats, 3), dict.fromkeys(seats, 2)), Begin("p1")

    def copy(self, s):
        return State(s.coins.copy(), s.gems.copy(), s.times.copy(), s.turns)

    def redraw(self, m, seat, seed):
        m.state.gems |= {other: Random(seed).randrange(4) for other in m.seats if other != seat}

    def broken(self, m):
        return iter(())

    def view(self, m, seat):
        return {"coins": m.state.coins, "gems": m.state.gems.get(seat)}

    def view_text(self, view):
        return str(view)

    def player(self, level, rng):
        raise NotImplementedError


duel = Duel()


def deck(effects="[]", rules="[]"):
    return read_pack(duel, f"cards:\n- name: Ace\n  effects: {effects}\n  rules: {rules}", "d.yaml")


def match_of(effects="[]", rules="[]", **state):
    """With `effects`, p1 has just played the card."""
    m = begin(duel, 2, Options(), deck(effects, rules), 1)
    for pile, number in state.items():
        getattr(m.state, pile)["p1"] = number
    if effects != "[]":
        m.play("p1", "play ace")
    return m
