"""Rounds and turns: who goes next, the two actions, and what ends a turn."""

from functools import partial
from typing import Any

from backroom.engine import Ask, Auto, Move, Step, move, plural, plural_dice
from backroom.games.angels import wording
from backroom.games.angels.rules import actions, events, missions, previews, track, verbs
from backroom.games.angels.state import AngelsMatch, Hero, InTurn, hero_of

REST, CONCENTRATE = move("rest"), move("concentrate")
ACTIONS, CONCENTRATION = 2, 2
_PLAY = partial(move, "play")


class NextTurn(Auto[AngelsMatch], frozen=True, tag="next_turn"):
    """Tokens reset once all are spent, so a hero may act last and then first (A59)."""

    def run(self, m: AngelsMatch) -> None:
        heroes = m.state.heroes.values()
        ready = [hero for hero in heroes if hero.ready]
        if not ready:
            for hero in heroes:
                hero.ready = True
            m.tell("round")
            if "round_begins" in m.pack.awaited:
                m.push(self)
                events.happened(m, "round_begins")
                return
        if len(ready) == 1:
            _begin(m, ready[0])
        else:
            m.push(WHO)


class Who(Ask[AngelsMatch], frozen=True, tag="who"):
    """There is no set order: any hero who is ready may go."""

    def seats(self, m: AngelsMatch) -> tuple[str, ...]:
        if len(m.seats) == 1:
            return m.state.seats
        ready = {hero.seat for hero in m.state.heroes.values() if hero.ready}
        return tuple([seat for seat in m.state.seats if seat in ready])

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        heroes = m.state.heroes.values()
        return [move("go", hero.key) for hero in heroes if hero.ready and hero.seat == seat]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        _begin(m, m.state.heroes[move.args[0]])

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        return "Who goes next? The enemies act after each hero."

    def waiting_prompt(self, m: AngelsMatch) -> str:
        return "The team is deciding who goes next."

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        hero = m.state.heroes[move.args[0]]
        return f"{hero.name} goes next" + " (and spends the turn getting up)" * hero.down

    def why_not(self, m: AngelsMatch, seat: str, text: str) -> str | None:
        verb, _, key = text.partition(" ")
        if verb != "go" or key not in m.state.heroes:
            return None
        if m.state.heroes[key].seat != seat:
            return wording.NOT_YOURS
        return "Every hero takes a turn before anyone takes a second."

    def continues(self, earlier: Step[Any]) -> bool:
        return False  # a whole turn lies between any two, even if it asked nobody anything


def _begin(m: AngelsMatch, hero: Hero) -> None:
    if verbs.ACTIVATIONS in m.state.times:
        m.state.times = m.state.times | {verbs.ACTIVATIONS: 0}
    s = m.state
    s.active, s.actions = hero.key, 0 if hero.down else ACTIONS
    m.tell("turn", hero=hero.key, who=hero.name, down=hero.down)
    if hero.down:  # two forced Rests, the free one, and then the hero stands (A43)
        for _ in range(ACTIONS):
            track.rest(m, hero)
        m.push(EndTurn(recovering=True))
        return
    changes = track.modifiers(m, hero)
    if changes.shields or changes.focus:
        track.gain(m, hero, changes.shields, changes.focus)
    m.push(ACT, END_TURN)
    events.happened(m, "turn_begins", hero)


class Act(InTurn, Ask[AngelsMatch], frozen=True, tag="act"):
    """Both actions must be used, and Rest and Concentrate are always there (A35, A36)."""

    def seats(self, m: AngelsMatch) -> tuple[str, ...]:
        hero = hero_of(m)
        return () if hero.down else (hero.seat,)

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        return [*map(_PLAY, actions.playable(m, hero_of(m))), CONCENTRATE, REST]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        s, hero = m.state, hero_of(m)
        s.actions -= 1
        if s.actions:
            m.push(self)
        if move == REST:
            m.tell("rest", hero=hero.key, who=hero.name, times=1)
            track.rest(m, hero)
        elif move == CONCENTRATE:
            m.tell("concentrate", hero=hero.key, who=hero.name)
            track.gain(m, hero, focus=CONCENTRATION)
        else:
            actions.choose(m, hero, move.args[0])

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        left = plural(m.state.actions, "action")
        return f"{hero_of(m).name} has {left} left: play a card, Concentrate or Rest."

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        if move == REST:
            return "Rest: every card on the track moves down one slot"
        if move == CONCENTRATE:
            return f"Concentrate: gain {CONCENTRATION} focus"
        card = m.pack.card[move.args[0]]
        seen = previews.card(m, hero_of(m), move.args[0], boosted=False)
        facts = [f"cooldown {card.cooldown}"] + [plural_dice(seen.dice)] * bool(seen.dice)
        if seen.parts and (first := seen.parts[0]).do != "move" and first.range:
            facts += [
                f"{wording.piece(m, x.id)}: {x.outlook()}" for x in first.targets if x.outlook()
            ]
            facts += ["no target from here"] * (not first.targets)
        return f"{card.name}: {wording.card(card)} ({'; '.join(facts)})"

    def why_not(self, m: AngelsMatch, seat: str, text: str) -> str | None:
        hero, (verb, _, key) = hero_of(m), text.partition(" ")
        if verb != "play":
            return None
        if key not in hero.cards:
            return f"{hero.name} has no such card."
        card = m.pack.card[key]
        if key in hero.track:
            return f"{card.name} is cooling down. It comes back when it leaves the track."
        return f"{card.name} needs {wording.slots(card.cooldown)} to be free. Rest to make room."


class EndTurn(Auto[AngelsMatch], frozen=True, tag="end_turn"):
    """The free Rest, the activation token, and one step on the turn track (A57)."""

    recovering: bool = False

    def run(self, m: AngelsMatch) -> None:
        s, hero = m.state, hero_of(m)
        track.rest(m, hero)
        if self.recovering:
            track.stand(m, hero)
        hero.ready, s.active, s.actions = False, None, 0
        s.acted = (hero.key, *[key for key in s.acted if key != hero.key])
        s.turns = max(0, s.turns - 1)
        m.stack.append(missions.CHECK)
        events.happened(m, "turn_ends", hero)


NEXT_TURN, WHO, ACT, END_TURN = NextTurn(), Who(), Act(), EndTurn()
