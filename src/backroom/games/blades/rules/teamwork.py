"""What teammates are asked before a roll: to help, to join a group, and whom the help is for."""

from typing import Any

from backroom.engine import Ask, Move, QuestionKind, Step, move
from backroom.games.blades import words
from backroom.games.blades.rules import (
    abilities,
    ability_moves,
    assists,
    bookkeeping,
    penalties,
    pools,
    prepare,
    uses,
)
from backroom.games.blades.state import BladesMatch, attempt_of, name_of

HELP, REFUSE, JOIN, JOIN_PUSHING = move("help"), move("refuse"), move("join"), move("join", "push")


def back_up(m: BladesMatch, helper: str) -> None:
    """With the roll that is being prepared on top of the stack."""
    step = m.stack[-1] = prepare.beneath(m, prepare.Prepare).having(helper=helper)
    m.tell("backup", who=name_of(m, helper), whom=name_of(m, step.seat), srd=m.options.srd)
    if step.extras.group:
        m.push(WhomToHelp())


class Favour(Ask[BladesMatch], frozen=True, tag="favour"):
    """Nobody's stress is spent without their consent."""

    seat: str

    small_kind = QuestionKind(
        "help",
        "Helping with a teammate’s roll, if it brings no trauma",
        {"bot": "Let a bot answer", HELP: "Always help", REFUSE: "Never help"},
        "bot",
    )

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        seat = self.seat
        if not m.state.able(seat) or (m.options.srd and penalties.incapacitated(m, seat)):
            return ()
        return (seat,) if prepare.beneath(m, prepare.Prepare).stands(m) else ()

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [HELP, REFUSE]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == HELP:
            back_up(m, seat)
        else:
            m.tell("refusal", who=name_of(m, seat))

    def is_small(self, m: BladesMatch, seat: str) -> bool:
        return m.state.sheets[seat].stress + assists.stress(m, seat) < bookkeeping.stress_boxes(
            m, seat
        )

    def prompt(self, m: BladesMatch, seat: str) -> str:
        step, you = prepare.beneath(m, prepare.Prepare), name_of(m, seat)
        whom = "one of the group" if step.extras.group and m.options.helper_chooses else "them"
        paying = "take 1 stress to " * assists.stress(m, seat)
        return f"{name_of(m, step.seat)} asks for help. Will {you} {paying}give {whom} +1d?"

    waiting_prompt = words.waiting_to("say yes or no")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        return f"Help ({assists.price(m, seat)})" if move == HELP else "No"


class Rally(Ask[BladesMatch], frozen=True, tag="rally"):
    """Each of the others says whether they join a group action."""

    undecided: tuple[str, ...]

    small_kind = QuestionKind(
        "groups", "Joining a group action", {JOIN: "Always join", REFUSE: "Never join"}, "ask"
    )

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        able = prepare.fit(m) if prepare.beneath(m, prepare.Prepare).stands(m) else ()
        return tuple([each for each in self.undecided if each in able])

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        """A follower says which of their own abilities apply, and then joins."""
        if not abilities.has_any(m, seat):
            return [JOIN, JOIN_PUSHING, REFUSE]
        extras = prepare.beneath(m, prepare.Prepare).extras
        chosen = [key for who, key in extras.using if who == seat]
        return [
            JOIN,
            JOIN_PUSHING,
            *[move("join", "push", each.key) for each in uses.armors(m, seat, extras)],
            *ability_moves.moves(m, uses.optional(m, seat, extras), chosen),
            REFUSE,
        ]

    def after(self, m: BladesMatch, seat: str, move: Move) -> "prepare.Prepare":
        """The roll, once this seat has joined it or changed what it would bring."""
        step = prepare.beneath(m, prepare.Prepare)
        extras = step.extras
        if move.verb != "join":
            return step.having(using=extras.toggled(seat, move.args[0], on=move.verb == "use"))
        return step.having(
            group=(*extras.group, seat),
            pushing=extras.pushing + (seat,) * bool(move.args),
            armored=extras.armored + tuple((seat, "die", key) for key in move.args[1:]),
        )

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == REFUSE:
            m.tell("refusal", who=name_of(m, seat))
        else:
            step = m.stack[-1] = self.after(m, seat, move)
            if move.verb != "join":
                m.push(self)
                return
            m.tell("joined", who=name_of(m, seat), whom=name_of(m, step.seat))
        rest = Rally(tuple(each for each in self.undecided if each != seat))
        m.push(rest if rest.seats(m) else WhomToHelp())

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Rally)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        whom, you = name_of(m, attempt_of(m).seat), name_of(m, seat)
        return f"{whom} leads a group action. Does {you} roll too, and share the result?"

    waiting_prompt = words.waiting_to("say yes or no")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        extras = prepare.beneath(m, prepare.Prepare).extras
        owed = uses.owed(m, seat, extras)
        match move.verb, move.args:
            case "join", (_, key):
                armor = ability_moves.with_armor(uses.find(m, seat, extras, key))
                return f"Join in, and push for +1d {armor}"
            case "join", (_,):
                price = words.stress(m, seat, prepare.PUSH_STRESS, owed)
                return f"Join in, and push for +1d ({price})"
            case "use" | "drop", (key,):
                return ability_moves.label(m, seat, move, uses.find(m, seat, extras, key), owed)
        return "Join in" if move == JOIN else "No"

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        return ability_moves.REFUSALS.get(text.partition(" ")[0])


class WhomToHelp(Ask[BladesMatch], frozen=True, tag="whom_to_help"):
    """Once a roll has both a group and a helper, the helper says who gets the die (S6)."""

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        step = prepare.beneath(m, prepare.Prepare)
        chooses = m.options.helper_chooses and step.extras.group and step.stands(m)
        return (step.extras.helper,) if chooses and step.extras.helper else ()

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        step = prepare.beneath(m, prepare.Prepare)
        return [move("help", each) for each in (step.seat, *step.extras.group)]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        m.stack[-1] = self.chosen(m, move)
        m.tell("helped", who=name_of(m, seat), whom=name_of(m, move.args[0]))

    def chosen(self, m: BladesMatch, move: Move) -> "prepare.Prepare":
        step, (whom,) = prepare.beneath(m, prepare.Prepare), move.args
        return step.having(helped=None if whom == step.seat else whom)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return f"Who in the group gets {name_of(m, seat)}’s die?"

    waiting_prompt = words.waiting_to("say who gets the die")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        step, (whom,) = self.chosen(m, move), move.args
        pool = step.pool(m) if whom == step.seat else pools.follower_pool(m, whom, step.extras)
        return f"Help {name_of(m, whom)}, who then rolls {words.dice(pools.total(pool))}"

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        return "The die goes to the leader, or to someone who has joined the group."
