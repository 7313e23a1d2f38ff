"""The bag: pushing your luck for three tokens of a colour (A45 to A52)."""

from msgspec import Struct
from msgspec.structs import replace

from backroom.engine import Ask, Chance, Draw, Move, Outcome, move, percent
from backroom.games.angels import odds, wording
from backroom.games.angels.odds import BUST, SET
from backroom.games.angels.rules import events, scenery
from backroom.games.angels.state import (
    NO_TOKENS,
    TOKENS,
    WHITE,
    AngelsMatch,
    InTurn,
    Thing,
    Tokens,
    hero_of,
)

DRAW, STOP = move("draw"), move("stop")


def plus(a: Tokens, b: Tokens, sign: int = 1) -> Tokens:
    return (a[0] + sign * b[0], a[1] + sign * b[1], a[2] + sign * b[2], a[3] + sign * b[3])


def _only(colour: int, count: int, whites: int) -> Tokens:
    tokens = [0, 0, 0, whites]
    tokens[colour] += count
    return tuple(tokens)


def _makes_a_set(tokens: Tokens) -> bool:
    return max(tokens[:WHITE]) + tokens[WHITE] >= SET


def sweep(m: AngelsMatch, thing: Thing) -> None:
    """The tokens beside it go back into the bag."""
    s = m.state
    s.bag = plus(s.bag, thing.tokens)
    s.things[thing.id] = replace(thing, tokens=NO_TOKENS)


def replenish(m: AngelsMatch, thing: Thing) -> None:
    """If no set can be made, spent tokens return (A52); failing that, those beside other things."""
    s = m.state
    if _makes_a_set(plus(s.bag, thing.tokens)):
        return
    s.bag, s.spent = plus(s.bag, s.spent), NO_TOKENS
    if swept := not _makes_a_set(plus(s.bag, thing.tokens)):  # A74
        for other in [each for each in s.things.values() if each.id != thing.id]:
            sweep(m, other)
    m.tell("refilled", swept=swept)


def begin(m: AngelsMatch, thing: Thing, draws: int) -> None:
    replenish(m, thing)
    m.tell("interact", who=hero_of(m).name, thing=thing.id, name=thing.name, draws=draws)
    m.push(DrawToken(thing.id, draws))


class DrawToken(Chance[AngelsMatch], frozen=True, tag="draw_token"):
    """`drawn` is this action's tokens, which are out of the bag."""

    thing: str
    draws: int
    drawn: Tokens = NO_TOKENS

    def question(self, m: AngelsMatch) -> Draw:
        return Draw(m.state.bag)

    def resolve(self, m: AngelsMatch, outcome: Outcome) -> None:
        s, token = m.state, _only(outcome[0], 1, 0)
        thing, drawn = s.things[self.thing], plus(self.drawn, token)
        s.bag = plus(s.bag, token, -1)
        m.tell("token", who=hero_of(m).name, colour=TOKENS[outcome[0]])
        held = plus(thing.tokens, drawn)
        if drawn[WHITE] >= BUST:  # tested first (A48), and only this action's draws are lost (A49)
            s.bag = plus(s.bag, drawn)
            m.tell("bust", who=hero_of(m).name, name=thing.name)
        elif _makes_a_set(held):
            _succeed(m, thing, held)
        else:
            step = Luck(thing.id, self.draws - 1 if any(s.bag) else 0, drawn)
            if step.draws or len(colours := _colours(held)) > 1:
                m.push(step)
            else:  # running out of draws counts as stopping (A46)
                _stop(m, thing, drawn, colours[0] if colours else None)


def _colours(held: Tokens) -> list[int]:
    return [colour for colour in range(WHITE) if held[colour]]


class Chances(Struct):
    success: float
    bust: float
    neither: float


class Luck(InTurn, Ask[AngelsMatch], frozen=True, tag="luck"):
    """Draw again, or stop at any time (A47) and keep one colour with the whites (A50)."""

    thing: str
    draws: int
    drawn: Tokens

    def held(self, m: AngelsMatch) -> Tokens:
        return plus(m.state.things[self.thing].tokens, self.drawn)

    def chances(self, m: AngelsMatch, draws: int) -> Chances:
        """The odds of drawing on, up to this many times."""
        inside, draws = m.state.bag, min(draws, self.draws)
        found = odds.bag(inside[:WHITE], inside[WHITE], draws, self.held(m), self.drawn[WHITE])
        return Chances(*map(float, found.values()))

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        stops = [move("stop", TOKENS[colour]) for colour in _colours(self.held(m))] or [STOP]
        return [DRAW, *stops] if self.draws else stops

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        if move == DRAW:
            m.push(DrawToken(self.thing, self.draws, self.drawn))
        else:
            colour = TOKENS.index(move.args[0]) if move.args else None
            _stop(m, m.state.things[self.thing], self.drawn, colour)

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        if not self.draws:
            return "That was the last draw. Which colour do you keep?"
        risk = " Another white would lose this action’s tokens." * bool(self.drawn[WHITE])
        return f"Draw again ({self.draws} left), or stop?{risk}"

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        if move == DRAW:
            chances = self.chances(m, 1)
            return (
                f"Draw: {percent(chances.success)} to open it now, {percent(chances.bust)} to bust"
            )
        kinds = (*map(TOKENS.index, move.args), WHITE)
        kept = tuple(n if kind in kinds else 0 for kind, n in enumerate(self.held(m)))
        return f"{'Stop, and keep' if self.draws else 'Keep'} {wording.tokens(kept)}"

    def why_not(self, m: AngelsMatch, seat: str, text: str) -> str | None:
        if text.partition(" ")[0] == "stop":
            return "Name a colour that you hold. It stays, with any whites."
        return "There are no draws left." if text == DRAW else None


def _stop(m: AngelsMatch, thing: Thing, drawn: Tokens, colour: int | None) -> None:
    s, held = m.state, plus(thing.tokens, drawn)
    kept = held if colour is None else _only(colour, held[colour], held[WHITE])
    s.bag = plus(s.bag, plus(held, kept, -1))
    s.things[thing.id] = replace(thing, tokens=kept)
    m.tell("stopped", who=hero_of(m).name, name=thing.name, kept=kept)


def _succeed(m: AngelsMatch, thing: Thing, held: Tokens) -> None:
    """Exactly three leave the bag until the mission ends (A51)."""
    s = m.state
    colour = max(range(WHITE), key=lambda each: (held[each], thing.tokens[each]))
    used = _only(colour, held[colour], SET - held[colour])
    s.bag, s.spent = plus(s.bag, plus(held, used, -1)), plus(s.spent, used)
    s.things[thing.id] = replace(thing, tokens=NO_TOKENS)
    m.tell("success", who=hero_of(m).name, thing=thing.id, name=thing.name, what=thing.kind)
    scenery.remove(m, thing.id)
    events.happened(m, "opened", thing, s.active)
    scenery.happen(m, thing.then, thing.id)
