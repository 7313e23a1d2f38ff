"""A scoundrel's XP: marked in play, and by the questions that end a session."""

from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import replace

from backroom.engine import Ask, Auto, Move, Step, as_key, listed, move
from backroom.games.blades import words
from backroom.games.blades.content.abilities import Track
from backroom.games.blades.content.sheets import MOST_ADVANCES, TRACKS
from backroom.games.blades.dice import Position
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.characters import advances, careers, deeds
from backroom.games.blades.rules.characters.together import GO_ON, go_on, go_on_label, with_gm
from backroom.games.blades.state import GM, BladesMatch, Steps, name_of

ANY_PLAYBOOK = "You met a challenge in your playbook’s own way."
COMMON = (
    "You showed what you believe or want, or where you come from.",
    "Your vice or a trauma made trouble for you.",
)
_HOW_OFTEN = ("No: 0 XP", "Once: 1 XP", "Often: 2 XP")
_WHY = "for the session"
_LIVING = ("active", "away")


def mark(m: BladesMatch, seat: str, track: Track, xp: int, why: str) -> None:
    """Mark XP. A full track is cleared and earns an advance, and the rest carries over (PC12).

    `why` ends the sentence "Ann marks 1 XP in Prowess", as in "for training". It asks nothing.
    """
    if xp <= 0 or not careers.tracked(m, seat):
        return
    sheet, boxes = m.state.sheets[seat], TRACKS[track]
    full, marks = divmod(getattr(sheet.xp, track) + xp, boxes)
    advances = (*sheet.advances, *[track] * full)[:MOST_ADVANCES]
    m.state.sheets[seat] = replace(sheet, xp=replace(sheet.xp, **{track: marks}), advances=advances)
    m.tell("xp", seat=seat, who=sheet.name, track=track, xp=xp, marks=marks, advances=full, why=why)


def rolled(m: BladesMatch, seat: str, action: str, position: Position) -> None:
    """Someone has made an action roll, alone or in a group. A desperate one marks XP."""
    if not careers.tracked(m, seat):
        return
    playbook = careers.playbook_of(m, m.state.sheets[seat])
    ratings = playbook.actions if playbook else m.state.sheets[seat].actions
    if any(as_key(key) == action and (playbook or dots > 1) for key, dots in ratings.items()):
        deeds.note(m, seat, "playbook")
    if position == "desperate":
        mark(m, seat, m.pack.action_by_key[action].attribute, 1, "for a desperate roll")


def session_steps(m: BladesMatch) -> Steps:
    """Each player's questions at the end of a session, and any advance."""
    return [OpenQuestions(), *advance_steps(m)]


def advance_steps(m: BladesMatch) -> Steps:
    """Whoever has earned an advance takes it, or keeps it for later."""
    return [advances.Advancing()]


def granted_dot_steps(m: BladesMatch) -> Steps:
    """After the crew gains something: only those to whom it grants an action dot are asked."""
    return [advances.Advancing(only_granted=True)]


def triggers(m: BladesMatch, seat: str) -> list[str]:
    """The playbook's own, the two that everyone has, and any that an ability adds."""
    playbook = careers.playbook_of(m, m.state.sheets[seat])
    return [(playbook and playbook.trigger) or ANY_PLAYBOOK, *COMMON, *added_triggers(m, seat)]


def added_triggers(m: BladesMatch, seat: str) -> list[str]:
    """Those of the scoundrel's own abilities. The crew's are asked of the crew."""
    own = (abilities.defined(m, each) for each in m.state.sheets[seat].abilities)
    return [x.when or each.name for each in own for x in each.grants if x.gives == "xp-trigger"]


class Answers(Struct, frozen=True):
    """How many questions a player has answered, and the XP that they have yet to place."""

    seat: str
    answered: int = 0
    xp: int = 0


class OpenQuestions(Auto[BladesMatch], frozen=True, tag="open_xp_questions"):
    """Without a GM, what happened gives the answers (PC14)."""

    def run(self, m: BladesMatch) -> None:
        s = m.state
        seats = [x for x in s.seats if careers.tracked(m, x) and s.sheets[x].fate in _LIVING]
        m.push(Questions(tuple(Answers(x) if m.options.gm else _derived(m, x) for x in seats)))
        s.roster = replace(s.roster, deeds={})


def _derived(m: BladesMatch, seat: str) -> Answers:
    own, drives, struggle = (deeds.earned(m, seat, each) for each in get_args(deeds.Trigger))
    added = len(added_triggers(m, seat)) * (own == 2)
    who = name_of(m, seat)
    m.tell("deeds", seat=seat, who=who, own=own, drives=drives, struggle=struggle, added=added)
    return Answers(seat, xp=own + drives + struggle + added)


class Questions(Ask[BladesMatch], frozen=True, tag="xp_questions"):
    """Everyone at once: 0, 1 or 2 XP for each trigger, and then the tracks that it goes on."""

    players: tuple[Answers, ...]

    def of(self, seat: str) -> Answers:
        return next(each for each in self.players if each.seat == seat)

    def unanswered(self, m: BladesMatch, seat: str) -> list[str]:
        return triggers(m, seat)[self.of(seat).answered :] if m.options.gm else []

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return with_gm(m, [x.seat for x in self.players if x.xp or self.unanswered(m, x.seat)])

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        if seat == GM:
            return [GO_ON]
        if self.unanswered(m, seat):
            return [move("answer", xp) for xp in range(len(_HOW_OFTEN))]
        amounts = dict.fromkeys((self.of(seat).xp, 1))
        return [move("xp", track, xp) for xp in amounts for track in TRACKS]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if seat == GM:
            go_on(m, self)
            for each in self.players:
                mark(m, each.seat, "playbook", each.xp, _WHY)
            return
        now = self.of(seat)
        if move.verb == "answer":
            xp, trigger = move.args[0], self.unanswered(m, seat)[0]
            now = Answers(seat, now.answered + 1, now.xp + xp)
            if xp:
                m.tell("trigger", seat=seat, who=name_of(m, seat), trigger=trigger, xp=xp)
        else:
            track, xp = move.args
            now = replace(now, xp=now.xp - xp)
            mark(m, seat, track, xp, _WHY)
        m.push(Questions(tuple(now if each.seat == seat else each for each in self.players)))

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Questions)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if seat == GM:
            return self.waiting_prompt(m)
        if self.unanswered(m, seat):
            return f"The session is over. What was true of {name_of(m, seat)}?"
        return f"{name_of(m, seat)} has {self.of(seat).xp} XP to mark. On which track?"

    waiting_prompt = words.waiting_to("mark their XP")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if seat == GM:
            return go_on_label(m)
        if move.verb == "answer":
            return _HOW_OFTEN[move.args[0]]
        track, xp = move.args
        marks, boxes = getattr(m.state.sheets[seat].xp, track) + xp, TRACKS[track]
        after = "an advance" if marks >= boxes else f"{marks} of {boxes}"
        return f"{xp} XP in {track.capitalize()}: {after}"

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        if seat == GM:
            return None
        if self.unanswered(m, seat):
            return "Answer each question first. One earns 0, 1 or 2 XP."
        return f"Mark 1 XP or all {self.of(seat).xp}, in {listed(TRACKS, 'or')}."
