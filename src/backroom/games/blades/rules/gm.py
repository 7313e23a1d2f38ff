"""Play with a GM: free play, the GM's call on each attempt, and the respite between scores."""

from typing import Any

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Move, Result, Step, as_key, awaits_real_dice, move
from backroom.games.blades import words
from backroom.games.blades.dice import POSITIONS, Position, worse
from backroom.games.blades.rules import (
    attempts,
    blows,
    bookkeeping,
    casting,
    flashbacks,
    planning,
    pools,
    prepare,
    scenes,
)
from backroom.games.blades.rules import danger as dangers
from backroom.games.blades.rules.characters import careers
from backroom.games.blades.rules.crew import creation
from backroom.games.blades.rules.downtime import entanglements, sequence
from backroom.games.blades.state import (
    GM,
    Attempt,
    BladesMatch,
    Call,
    Danger,
    Edge,
    attempt_of,
    name_of,
)

NEW_SCENE, END_SCORE, END = move("new-scene"), move("end-score"), move("end")
NEXT_SCORE, READY = move("next-score"), move("ready")
SAFE, NO_ROLL = move("call", "safe"), move("no-roll")
MAKE_CREW, PLAN_SCORE, GIVE_UP = move("make-crew"), move("plan-score"), move("give-up")
FLASHBACK = move("flashback")
MOST_BEATS = 40  # turns in a bounded match, after which the GM can only end it
_PICK = "Pick a scoundrel, make your own, or bring one from a file."
_LABELS = {
    NEW_SCENE: "Begin a new scene",
    END_SCORE: "End the score",
    END: "End the match",
    MAKE_CREW: "Make a crew",
    PLAN_SCORE: "Plan a score",
    GIVE_UP: "Give up, or fail",
    FLASHBACK: "Call for a flashback",
    NEXT_SCORE: "Begin the next score",
    READY: "Done recovering",
    SAFE: "No danger",
    NO_ROLL: "No roll is needed",
    "clear-stress": "Clear all stress",
    "restore-armor": "Restore armor",
    "recover": "Tick the healing clock",
}
_REFUSALS: dict[str, str] = {
    PLAN_SCORE: "A score is under way. End it, or give it up, before planning the next.",
    GIVE_UP: "No score has been planned, so there is none to give up.",
    MAKE_CREW: "This table already has a crew.",
}


class Play(Auto[BladesMatch], frozen=True, tag="play"):
    """Lies at the bottom of the stack, and opens the floor whenever nothing else is pending."""

    def run(self, m: BladesMatch) -> None:
        m.push(Floor(m.state.scene), self)


def spent(m: BladesMatch) -> bool:
    return m.options.bounded and m.state.beats >= MOST_BEATS


def purposes(m: BladesMatch) -> tuple[str, ...]:
    return ("act", "gather", "setup") if m.options.srd else ("act", "gather")


def between_rolls(m: BladesMatch) -> bool:
    """Whether a GM's table is at a question that a roll, or a new scoundrel, may interrupt."""
    if isinstance(m.step, Floor | Respite):
        return True
    if not (m.options.gm and m.options.srd) or m.result or m.state.attempt or awaits_real_dice(m):
        return False
    pending = (dangers.Face, bookkeeping.Trauma, prepare.Resume, flashbacks.Price, flashbacks.Pay)
    return not any(isinstance(step, pending) for step in m.stack)


def has_crew(m: BladesMatch) -> bool:
    """One that is still being made does not count."""
    crew = m.state.crew_sheet
    return crew is not None and crew.history is None


def _gm_moves(m: BladesMatch) -> list[Move]:
    s = m.state
    if not m.options.srd:
        return [NEW_SCENE, END_SCORE, END]
    found = [NEW_SCENE, END_SCORE, GIVE_UP if s.job else PLAN_SCORE]
    if s.crew_sheet is None:
        found.append(MAKE_CREW)
    found += [move("bring", number) for number in range(1, len(s.dues.held) + 1) if has_crew(m)]
    return [*found, END]


def end_score(m: BladesMatch, *, won: bool) -> None:
    """A crew goes into downtime, and a table with none has a respite."""
    s = m.state
    _close_scene(m)
    s.hired = False
    s.scores_ended += 1
    m.tell("score_ended", number=s.scores_ended)
    if not won:
        m.tell("score_given_up")
    if has_crew(m):
        m.push(*sequence.steps(m, won=won))
        return
    s.job = None
    if m.options.srd:
        careers.begin_downtime(m)
    m.push(Respite())


class Floor(Ask[BladesMatch], frozen=True, tag="floor"):
    """Any player may say what their scoundrel does, and the GM may move the story on."""

    scene: int

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        s = m.state
        if spent(m):
            return (GM,)
        if s.opening and s.able(s.opening):
            return (s.opening, GM)
        return (*[seat for seat in s.seats if s.able(seat) or casting.uncast(m, seat)], GM)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        if seat == GM:
            return [END] if spent(m) else _gm_moves(m)
        if casting.uncast(m, seat):
            return casting.moves(m, seat)
        found = [move(purpose, key) for purpose in purposes(m) for key in m.pack.action_by_key]
        found += [FLASHBACK] * m.options.srd
        return found + scenes.hire_moves(m, seat) + [scenes.PASS] * (m.state.opening == seat)

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        s = m.state
        match move.verb:
            case "be" | "resume":
                casting.play(m, seat, move)
            case "hire":
                scenes.hire(m, seat)
            case "pass":
                s.opening = None
            case "new-scene":
                _close_scene(m)
                m.tell("scene")
            case "end-score" | "give-up":
                end_score(m, won=move == END_SCORE)
            case "make-crew":
                s.beats += 1
                m.push(*creation.steps(m))
            case "plan-score":
                s.beats += 1
                m.push(planning.Target())
            case "bring":
                entanglements.take_up(m, move.args[0] - 1)
            case "flashback":
                flashbacks.ask(m, seat, "")
            case "end":
                end(m, seat)
            case purpose:
                attempts.begin(m, Attempt(seat, purpose, move.args[0]))  # type: ignore[arg-type]

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if spent(m):
            return f"This match has had its {MOST_BEATS} turns. Bring the story to an end."
        if m.waiting == (GM,):
            return "Nobody is left in this scene. Begin a new one, or end the score."
        if seat == GM and planning.under_way(m) and (job := planning.job_of(m)).position:
            if job.acted:
                return "Tell what happens next. A player’s action will come to you for a call."
            return "Cut to the first real obstacle. A player’s action will come to you for a call."
        if seat == GM and has_crew(m) and m.state.job is None:
            if m.state.dues.session == m.state.desk.session:
                return "Downtime is over. End the session to mark XP, or go on to another score."
            return "Free play. Let the crew look for work, then plan a score with them."
        if seat == GM:
            return "Set the scene. A player’s next action will come to you for a call."
        if casting.uncast(m, seat):
            return _PICK
        return scenes.prompt(m, seat)

    def waiting_prompt(self, m: BladesMatch) -> str:
        if m.waiting == (GM,):
            return words.waiting(m, "end the match" if spent(m) else "begin a new scene")
        return words.waiting(m, "act", "or")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move.verb in ("be", "resume"):
            return casting.label(m, move, seat)
        if move.verb == "bring":
            return f"Bring in the entanglement: {m.state.dues.held[move.args[0] - 1]}"
        if move == END_SCORE and has_crew(m):
            return "End the score: a success" if m.state.job else "Skip to a payoff"
        if not move.args:
            return scenes.LABELS.get(move) or _LABELS[move]
        how = {"act": "", "gather": "Gather information with ", "setup": "Set up with "}[move.verb]
        dots = m.state.sheets[seat].actions.get(move.args[0], 0)
        return f"{how}{m.pack.action_by_key[move.args[0]].name} {dots}"

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        if text.partition(" ")[0] == "hire" and seat in m.state.sheets:
            return scenes.why_not_hire(m, seat)
        if spent(m):
            return f"A bounded match allows {MOST_BEATS} turns. It can now only be ended."
        if seat == GM and m.options.srd:
            return _REFUSALS.get(text)
        return None


def _close_scene(m: BladesMatch) -> None:
    scenes.new_scene(m)
    planning.end_first_actions(m)
    m.state.beats += 1
    m.state.opening = None


def end(m: BladesMatch, seat: str) -> None:
    """A story has no winners. A player ends it only with the table's agreement (B34)."""
    kind, who = ("closed", "The GM") if seat == GM else ("closed_by_all", "The table")
    m.tell(kind)
    m.finish(Result([], dict.fromkeys(m.seats, 0.5), f"{who} has brought the story to its end."))


class Judge(Ask[BladesMatch], frozen=True, tag="judge"):
    """The GM sets the position with a move, or all the rest with the form `call`."""

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (GM,) if m.state.able(attempt_of(m).seat) else ()

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        found = [move("call", each) for each in positions(m)]
        return found if attempt_of(m).rolled else [*found, NO_ROLL]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == NO_ROLL:
            m.state.opening = None
            m.tell("no_roll", who=name_of(m, attempt_of(m).seat))
        else:
            usual = usual_call(m)
            safe = move == SAFE
            rule(m, replace(usual, danger=None) if safe else replace(usual, position=move.args[0]))

    def prompt(self, m: BladesMatch, seat: str) -> str:
        attempt = attempt_of(m)
        who, how = name_of(m, attempt.seat), m.pack.action_by_key[attempt.action].name
        if attempt.rolled:
            return f"{who} takes a bigger risk. Name the danger of this {attempt.fixed} roll."
        aims = {"act": "", "gather": " to gather information", "setup": " as a set-up"}
        goal = f": {attempt.goal}" * bool(attempt.goal)
        wish = words.sentence(f"{who} wants to roll {how}{aims[attempt.purpose]}{goal}")
        if attempt.fixed:
            return f"{wish} It is a follow-up, so it is {attempt.fixed}. Name the danger."
        if first := planning.first_position(m, attempt.seat):
            return f"{wish} The engagement roll makes it {first}. Name the danger."
        return f"{wish} Set the position and name the danger."

    def waiting_prompt(self, m: BladesMatch) -> str:
        fixed = attempt_of(m).fixed
        return words.waiting(m, "name the danger" if fixed else "set the position and the danger")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        return _LABELS.get(move) or str(move.args[0]).capitalize()

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        verb, fixed = text.partition(" ")[0], attempt_of(m).fixed
        if verb == "call" and fixed:
            return f"The rules make this roll {fixed}."
        return {
            "no-roll": "A bigger risk has been taken, and must be rolled.",
            "call": "A position is controlled, risky or desperate. Only a question can be safe.",
        }.get(verb)


def positions(m: BladesMatch) -> list[str]:
    """A retry and a follow-up have theirs from the rules. Only a question can be safe (B21)."""
    attempt = attempt_of(m)
    safe = ["safe"] * (attempt.purpose == "gather" and not attempt.rolled)
    return [attempt.fixed, *safe] if attempt.fixed else [*POSITIONS, *safe]


def usual_call(m: BladesMatch) -> Call:
    """What stands unless the GM says otherwise: the last call, or a risky roll with trouble."""
    attempt = attempt_of(m)
    action = m.pack.action_by_key[attempt.action]
    edge = Edge(as_key(action.effect))
    position = attempt.fixed or planning.first_position(m, attempt.seat) or "risky"
    avoidable = blows.usually_avoided(m, "complication")
    trouble = Danger("Trouble", "complication", edge, action.attribute, avoidable=avoidable)
    sheet = m.state.sheets[attempt.seat]
    hindered = replace(sheet, harm=sheet.harm[attempt.harm_judged :]).hindering(action.attribute)
    if (last := attempt.call) is None:
        return Call(position, trouble, edge, hindered=hindered)
    last = replace(last, hindered=tuple(sorted({*last.hindered, *hindered})))
    if attempt.rolled and isinstance(m.step, Judge | attempts.Finish):  # a retry
        return replace(last, position=position, danger=_worse(last.danger or trouble, attempt))
    return replace(last, danger=last.danger or trouble)


def _worse(danger: Danger, attempt: Attempt) -> Danger:
    """A bigger risk never has a lesser danger, whatever severity the GM had set (B10)."""
    if danger.severity and attempt.position == "desperate":
        return replace(danger, severity=min(danger.severity + 1, blows.WORST))
    by_position = replace(danger, severity=0)
    least = blows.severity_of(by_position, worse(attempt.position))
    return danger if danger.severity > least else by_position


def rule(m: BladesMatch, call: Call, revision: int = 0) -> None:
    """Make the call. The danger is named before the roll (B6)."""
    attempt = attempt_of(m)
    attempt.call, attempt.harm_judged = call, len(m.state.sheets[attempt.seat].harm)
    position: Position = pools.position(m, pools.Extras())
    m.tell(
        "call",
        position=position if call.danger else None,
        danger=call.danger and call.danger.name,
        level=call.level if m.options.srd and call.danger and attempt.purpose != "setup" else None,
        revised=revision > 0,
    )
    attempts.proceed(m, call, revision)


class Respite(Ask[BladesMatch], frozen=True, tag="respite"):
    """Between scores the table decides how far each scoundrel recovers."""

    ready: tuple[str, ...] = ()

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        resting = [x for x in m.state.crew() if x not in self.ready and _remedies(m, x)]
        return (*[x for x in m.state.seats if x in resting or casting.uncast(m, x)], GM)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        if seat == GM:
            return [NEXT_SCORE, END]
        return casting.moves(m, seat) if casting.uncast(m, seat) else [*_remedies(m, seat), READY]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        match move.verb, move.args:
            case "end", _:
                end(m, seat)
                return
            case "next-score", _:
                scenes.new_scene(m)
                m.tell("next_score", number=m.state.scores_ended + 1)
                return
            case "be" | "resume", _:
                casting.play(m, seat, move)
            case "clear-stress", _:
                bookkeeping.mark_stress(m, seat, -m.state.sheets[seat].stress, "rest")
            case "restore-armor", _:
                bookkeeping.amend(m, seat, armor_used=0)
                m.tell("armor_restored", who=name_of(m, seat))
            case "heal", (number,):
                bookkeeping.heal(m, seat, number - 1)
            case "recover", (number,):
                bookkeeping.tick_recovery(m, seat, number - 1)
            case "recover", ():
                bookkeeping.tick_healing(m, seat)
        m.push(Respite((*self.ready, seat)) if move == READY else self)

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Respite)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if seat == GM:
            return "The score is over. Let the crew recover, then begin the next or end the match."
        if casting.uncast(m, seat):
            return _PICK
        return f"The score is over. How does {name_of(m, seat)} recover?"

    def waiting_prompt(self, m: BladesMatch) -> str:
        if m.waiting == (GM,):
            return words.waiting(m, "begin the next score")
        joining = any(casting.uncast(m, seat) for seat in m.waiting if seat != GM)
        return words.waiting(m, "get ready for the next score" if joining else "finish recovering")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move.verb in ("be", "resume"):
            return casting.label(m, move, seat)
        if not move.args:
            return _LABELS[move]
        name = m.state.sheets[seat].harm[move.args[0] - 1].name
        return (
            f"Heal {name} outright" if move.verb == "heal" else f"Tick the recovery clock of {name}"
        )


def _remedies(m: BladesMatch, seat: str) -> list[Move]:
    sheet = m.state.sheets[seat]
    found = [move("clear-stress")] * (sheet.stress > 0)
    found += [move("restore-armor")] * (sheet.armor_used > 0)
    numbers = range(1, len(sheet.harm) + 1)
    if m.options.srd:
        found += [move("recover")] * bool(sheet.harm)
    else:
        found += [move("recover", n) for n in numbers]
    return found + [move("heal", n) for n in numbers]
