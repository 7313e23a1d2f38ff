"""Story decisions, and the marks, flags, companions and cards that they earn."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from backroom.engine import Ask, Move, Step, as_key, move
from backroom.games.angels.content.campaign import Answer, Decision
from backroom.games.angels.rules import scenery
from backroom.games.angels.state import AngelsMatch, Hero, mission_of, stage_of


class Decide(Ask[AngelsMatch], frozen=True, tag="decide"):
    """The stage's decision, or that `number` of the aftermath's. One must be made."""

    number: int | None
    answered: tuple[str, ...] = ()  # heroes, in a personal decision

    def decision(self, m: AngelsMatch) -> Decision:
        if self.number is not None:
            return mission_of(m).aftermath.decisions[self.number]
        decision = stage_of(m).decision
        assert decision is not None
        return decision

    def seats(self, m: AngelsMatch) -> tuple[str, ...]:
        waiting = {x.seat for x in m.state.heroes.values() if x.key not in self.answered}
        return tuple([seat for seat in m.state.seats if seat in waiting])

    def moves(self, m: AngelsMatch, seat: str) -> list[Move]:
        decision, heroes = self.decision(m), m.state.heroes.values()
        numbers = range(1, len(decision.answers) + 1)
        if not decision.personal:
            return [move("decide", n, hero.key) for n in numbers for hero in heroes]
        own = next(x for x in heroes if x.seat == seat and x.key not in self.answered)
        return [move("answer", n, own.key) for n in numbers]

    def play(self, m: AngelsMatch, seat: str, move: Move) -> None:
        decision, hero = self.decision(m), m.state.heroes[move.args[1]]
        answer = decision.answers[move.args[0] - 1]
        m.reveal()
        m.tell(
            "decision",
            who=hero.name,
            question=decision.question,
            answer=answer.text,
            result=answer.result,
            mark=answer.mark,
        )
        earn(m, hero, answer)
        if decision.personal:
            m.push(Decide(self.number, (*self.answered, hero.key)))
        scenery.happen(m, answer.then)

    def prompt(self, m: AngelsMatch, seat: str) -> str:
        return self.decision(m).question

    def waiting_prompt(self, m: AngelsMatch) -> str:
        return "The team has a decision to make."

    def label(self, m: AngelsMatch, seat: str, move: Move) -> str:
        answer, hero = self.decision(m).answers[move.args[0] - 1], m.state.heroes[move.args[1]]
        return f"{hero.name}: {answer.text}" + f" ({answer.mark} mark)" * bool(answer.mark)

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Decide) and earlier.number == self.number and bool(self.answered)


def earn(m: AngelsMatch, hero: Hero, answer: Answer) -> None:
    """A mark gives its token from the next mission on, and cards are dealt then too."""
    s = m.state
    scenery.set_flag(m, answer.flag)
    if answer.mark:
        s.story = replace(s.story, marks=(*s.story.marks, (hero.key, answer.mark)))
    acquire(m, filter(None, [answer.companion]), filter(None, [answer.card]))


def acquire(m: AngelsMatch, companions: Iterable[str], cards: Iterable[str]) -> None:
    s = m.state
    for kind, names in (("companions", companions), ("shared", cards)):
        for key in map(as_key, names):
            if key not in s.story.companions + s.story.shared:
                s.story = replace(s.story, **{kind: (*getattr(s.story, kind), key)})
                m.tell("acquired", name=m.pack.card[key].name, companion=kind == "companions")
