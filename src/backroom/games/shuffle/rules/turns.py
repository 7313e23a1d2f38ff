"""A turn: an ability, a draw, and then one play, one attempt or a pass (C12)."""

from backroom.engine import Ask, Auto, Move, Result, grammar, listed, move, percent
from backroom.games.shuffle import wording
from backroom.games.shuffle.rules import (
    agendas,
    attempts,
    chances,
    city,
    costs,
    effects,
    hands,
    locks,
    loot,
    modifiers,
    patrols,
    reactions,
    triggers,
)
from backroom.games.shuffle.rules.question import Question
from backroom.games.shuffle.rules.reactions import PASS
from backroom.games.shuffle.state import ShuffleMatch, clockwise, less, name_of, tell

SKIP = move("skip")
MOST_ROUNDS = 40  # in a bounded match (C39, C46)
MOST_PLAYS = 6  # in a turn, however many more its cards grant (C45)


class NextTurn(Auto[ShuffleMatch], frozen=True, tag="next_turn"):
    def run(self, m: ShuffleMatch) -> None:
        s = m.state
        if m.options.bounded and s.turn >= MOST_ROUNDS * len(m.seats):
            summary = f"Nobody has won after {MOST_ROUNDS} rounds, the limit of a bounded match."
            agendas.end(m, Result.unfinished(m.seats, summary))
            return
        seat = s.active = clockwise(m.seats, s.active)[1] if s.turn else s.first
        s.turn += 1
        s.plays, s.attempted, s.free_attempts, s.played, s.edge = 1, False, 0, 0, ()
        s.laid = 0
        for player in s.players.values():
            player.passing = ""
        m.tell("turn", seat=seat, who=name_of(m, seat), round=agendas.round_of(m))
        if s.locks:
            locks.release(m, seat)
        if seat in s.skipping:  # and so cannot win now (C59)
            s.skipping, s.plays = less(s.skipping, seat), 0
            tell(m, "skip_turn", seat)
            m.stack.append(self)
            return
        m.reveals += 1  # if play goes on, all learn that Midtown is not this player's match
        if agendas.check(m, turn_begins=True):  # each later change makes its own check (C29)
            return
        if "turn_ends" in m.pack.awaited:
            m.stack += self, triggers.Happen("turn_ends", seat), PLAY, DRAW, ABILITY
        else:
            m.stack += self, PLAY, DRAW, ABILITY
        triggers.happen(m, "turn_begins", seat, modifiers.keys(m, seat))


def abilities(m: ShuffleMatch, seat: str) -> list[str]:
    """One that needs a rival cannot be used without a legal one (C33), nor one that must fail."""
    found, aimed, able = [], m.pack.aimed["ability"], m.pack.having["ability"]
    for key in modifiers.keys(m, seat):
        if key not in able:
            continue
        usable = key not in aimed or bool(effects.targets(m, seat, m.pack.lasting[key].ability))
        if usable and key in m.pack.gated:
            scope, (effect,) = grammar.Scope(seat, key), m.pack.lasting[key].ability
            usable = grammar.holds(m, scope, effect) and grammar.affordable(m, scope, effect.cost)
        if usable and key not in found:
            found.append(key)
    return found


class Ability(Question, Ask[ShuffleMatch], frozen=True, tag="ability"):
    """One ability a turn in all: the character's, or another card's in its place (C13)."""

    asks = "Your turn. Use an ability before you draw?"
    doing = "begin their turn"

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        seat, pack = m.state.active, m.pack
        character = m.state.players[seat].character
        sure = character in pack.having["ability"] and character not in pack.unsure
        return (seat,) if sure or abilities(m, seat) else ()

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        found = []
        for key in abilities(m, seat):
            found.append(move("ability", key))
        found.append(SKIP)
        return found

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        for key in move.args:
            card = m.pack.lasting[key]
            m.tell("ability", seat=seat, who=name_of(m, seat), card=key, name=card.name)
            if key in m.pack.card and m.pack.card[key].spent:
                loot.use_up(m, seat, key)
            effects.resolve(m, seat, key, card.ability, played=False)

    def label(self, m: ShuffleMatch, seat: str, move: Move) -> str:
        if move == SKIP:
            return "Use no ability"
        card = m.pack.lasting[move.args[0]]
        return f"{card.name}: {wording.effects(card.ability)}"

    def why_not(self, m: ShuffleMatch, seat: str, text: str) -> str | None:
        verb = text.split(" ", maxsplit=1)[0]
        if verb in ("attempt", "play", "patrol", "pass"):
            return "First use an ability or `skip` it. Then you draw, and then you play."
        if verb == "ability":
            usable = listed((f"`ability {key}`" for key in abilities(m, seat)), "or")
            return f"You have no such ability, or no rival for it. You can use {usable}."
        return super().why_not(m, seat, text)


class DrawStep(Auto[ShuffleMatch], frozen=True, tag="draw_step"):
    def run(self, m: ShuffleMatch) -> None:
        seat, cards = m.state.active, 1
        if modifiers.has(m, "draws", seat):
            cards += modifiers.summed(m, "draws", modifiers.keys(m, seat))
        hands.draw(m, seat, cards)


def may_attempt(m: ShuffleMatch) -> bool:
    """In place of a play, once a turn, unless a card grants another."""
    s = m.state
    return s.free_attempts > 0 or (s.plays > 0 and not s.attempted)


class Play(Question, Ask[ShuffleMatch], frozen=True, tag="play"):
    """Goons and Reactions are never the turn's play (C1, C15)."""

    doing = "play a card or try a Scene Change"

    def seats(self, m: ShuffleMatch) -> tuple[str, ...]:
        s = m.state
        return (s.active,) if s.plays + s.free_attempts and s.played < MOST_PLAYS else ()

    def moves(self, m: ShuffleMatch, seat: str) -> list[Move]:
        found = attempts.moves(m) if may_attempt(m) else []
        cards, aimed = m.pack.card, m.pack.aimed["effects"]
        playable = m.pack.playable.intersection(m.state.players[seat].hand)
        for key in sorted(playable) if m.state.plays else ():
            card = cards[key]
            if card.kind == "patrol":
                found += patrols.postings(key)
            elif key in aimed and (rivals := effects.targets(m, seat, card.effects)):
                for rival in rivals:
                    found.append(move("play", key, rival))
            elif key not in aimed or card.lasts:
                found.append(move("play", key))
        found.append(PASS)
        return costs.payable(m, seat, found) if m.pack.restricted else found

    def play(self, m: ShuffleMatch, seat: str, move: Move) -> None:
        s = m.state
        if move.verb == "pass":
            if not s.played:
                tell(m, "pass", seat)
            return
        s.played += 1
        m.stack.append(self)
        if move.verb == "attempt":
            if s.free_attempts:
                s.free_attempts -= 1
            else:
                s.plays, s.attempted = s.plays - 1, True
            attempts.declare(m, move)
            return
        s.plays -= 1
        key, aim = move.args[0], move.args[1] if len(move.args) > 1 else None
        target = None if move.verb == "patrol" else aim
        effects.announce(m, seat, key, target)
        m.stack.append(Land(key, aim))
        reactions.window(m, m.pack.card[key].kind, key, target)  # type: ignore[arg-type]
        if key in m.pack.eventful:
            costs.pay(m, seat, key)

    def prompt(self, m: ShuffleMatch, seat: str) -> str:
        ways = ["play a card"] * bool(m.state.plays) + ["try a Scene Change"] * may_attempt(m)
        start = "You may still" if m.state.played else "Now"
        return f"{start} {listed([*ways, 'end your turn'], 'or')}."

    def label(self, m: ShuffleMatch, seat: str, move: Move) -> str:
        if move == PASS:
            return "End your turn"
        if move.verb == "attempt":
            return _attempt_label(m, seat, move)
        if move.verb == "patrol":
            return patrols.posting_label(m, move)
        aim = f" on {name_of(m, move.args[1])}" if move.args[1:] else ""
        return wording.with_text("Play", m.pack.card[move.args[0]], aim)

    def why_not(self, m: ShuffleMatch, seat: str, text: str) -> str | None:
        verb, *words = text.split(" ")
        if verb != "attempt":
            return super().why_not(m, seat, text)
        if not may_attempt(m):
            return "You can try one Scene Change a turn."
        return attempts.why_not(m, words)

    def why_not_card(self, m: ShuffleMatch, seat: str, key: str) -> str | None:
        card = m.pack.card[key]
        if key not in m.pack.playable:
            return None
        if not m.state.plays:
            return "You have made this turn’s play."
        if card.kind == "patrol":
            return patrols.how_to_post(key)
        rivals = effects.targets(m, seat, card.effects) if key in m.pack.aimed["effects"] else None
        if rivals:
            named = listed((f"{name_of(m, x)} (`play {key} {x}`)" for x in rivals), "or")
            return f"{card.name} can be aimed at {named}."
        if rivals is None or card.lasts:
            return f"{card.name} is aimed at nobody: `play {key}`."
        return (
            f"{card.name} needs a rival who has something to lose, and is not guarded against it."
        )


def _attempt_label(m: ShuffleMatch, seat: str, chosen: Move) -> str:
    attempt = attempts.planned(m, chosen)
    title = f"Remove the title of {wording.place(chosen.args[0])}"
    deed = city.shift_label(m, chosen) if attempt.direction else title
    tally = wording.against(modifiers.total(modifiers.tally(m, attempt)), attempt.difficulty)
    if not (odds := chances.before_the_reveal(m, attempt, seat)):
        return f"{deed} ({tally})"
    best = odds.with_goons or 0
    helped = f", {percent(best)} with your goons" if best > odds.success else ""
    return f"{deed} ({tally}: {percent(odds.success)}{helped})"


class Land(Auto[ShuffleMatch], frozen=True, tag="land"):
    """The turn's card resolves, at a rival or a Patrol's place. Cancelled, it is spent (C34)."""

    card: str
    aim: str | None

    def run(self, m: ShuffleMatch) -> None:
        s, key, card = m.state, self.card, m.pack.card[self.card]
        if reactions.cancelled(m, key):
            m.stack.append(effects.Spend(key))
        elif card.kind == "loot":
            loot.lay(m, s.active, key, self.aim, limited=True)
        elif card.kind == "patrol":
            s.resolving = less(s.resolving, key)
            patrols.post(m, s.active, key, self.aim or "")
        else:
            m.stack.append(effects.Spend(key))
            effects.resolve(m, s.active, key, card.effects, self.aim)


ABILITY, DRAW, PLAY = Ability(), DrawStep(), Play()
