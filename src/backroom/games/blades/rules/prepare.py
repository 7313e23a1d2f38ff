"""Before a roll: backup, bargains and, in the final edition, pushing, trading and leading."""

from typing import Any, Literal, TypeVar

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Move, Step, move
from backroom.games.blades import words
from backroom.games.blades.content.score import Bargain
from backroom.games.blades.content.sheets import Harm
from backroom.games.blades.dice import Part, worse
from backroom.games.blades.rules import (
    abilities,
    ability_moves,
    action,
    assists,
    attempts,
    bookkeeping,
    danger,
    effect,
    leading,
    penalties,
    pools,
    teamwork,
    triggers,
    uses,
)
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.extras import HELP_STRESS as HELP_STRESS
from backroom.games.blades.rules.extras import PUSH_STRESS as PUSH_STRESS
from backroom.games.blades.rules.extras import Extras, Push
from backroom.games.blades.state import HEAT, BladesMatch, attempt_of, call_of, name_of

ROLL, WITHDRAW, CLEAR, LEAD = move("roll"), move("withdraw"), move("clear"), move("lead")
NOTHING = Extras()
_ROLLS = {"action": "the action roll", "fortune": "a fortune roll", "effect": "the effect roll"}
_PUSHES = {"die": "for +1d", "effect": "for +1 effect level", "on": "to act despite the harm"}
_LABELS = {WITHDRAW: "Think again", CLEAR: "Take back what I added", LEAD: "Lead a group action"}
_REFUSALS = {
    "ask": "Ask a teammate who is in the scene and able to help, and ask each only once.",
    "bargain": "No such bargain is on offer, or you cannot pay its price.",
    "push on": "Only level 3 harm, with no help, calls for a push to act.",
    "push effect": "A push adds effect only to an action roll that has one, and not past extreme.",
    "trade": "Position and effect trade by one step, once, and neither can pass its end.",
    "lead": "A group action is called once, for an action roll, and needs a teammate to follow.",
    "cohort": "A cohort that is able to act can follow one action roll’s leader, once.",
}

T = TypeVar("T")


class Prepare(Ask[BladesMatch], frozen=True, tag="prepare"):
    """A seat builds its pool. A `fortune` roll is the final edition's for safe information."""

    seat: str
    roll: Literal["action", "fortune", "effect", "resist"]
    shifts: tuple[Part, ...] = ()
    blow: Blow | None = None
    extras: Extras = NOTHING
    revision: int = 0  # counts the GM's changes of call, each of which makes a new question

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (self.seat,) if self.blow or self.stands(m) else ()

    def stands(self, m: BladesMatch) -> bool:
        """Whoever is out of the scene sees a result through, but makes no new roll (B26)."""
        return self.blow is not None or m.state.able(self.seat) or attempt_of(m).result is not None

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        s, extras, srd = m.state, self.extras, m.options.srd
        stuck = srd and self.needs_help(m)
        found = [] if stuck else [ROLL]
        if extras.helper is None:
            for each in self.helpers(m):
                if each not in extras.asked:
                    found.append(move("ask", each))
        if extras.bargain is None and "die" not in extras.pushes:
            for number, bargain in enumerate(s.bargains, 1):
                if bargain.coin <= s.sheets[seat].coin:
                    found.append(move("bargain", number))
        if srd:
            plain = self._final_edition_moves(m, stuck=stuck)
            found += plain
            if abilities.has_any(m, seat):
                found += self._ability_moves(m, plain)
        if not m.options.bounded:
            if extras.bargain or extras.pushes or extras.trade or extras.cohorts:
                found.append(CLEAR)
            if self.blow is None and not attempt_of(m).rolled:
                found.append(WITHDRAW)
        return found

    def _final_edition_moves(self, m: BladesMatch, *, stuck: bool) -> list[Move]:
        extras, found = self.extras, []
        if stuck:
            found.append(move("push", "on"))
        if extras.bargain is None and "die" not in extras.pushes:
            found.append(move("push", "die"))
        if self.roll != "action":
            return found
        position, level = pools.position(m, extras), pools.level(m, extras)
        if attempt_of(m).purpose != "setup":  # a set-up marks no ticks, so its level is moot
            if "effect" not in extras.pushes and level < 4:
                found.append(move("push", "effect"))
            if not extras.trade and position != "desperate" and level < 4:
                found.append(move("trade", "position"))
            retry = attempt_of(m).rolled  # a bigger risk cannot be traded away (S1)
            if not extras.trade and position != "controlled" and level > 0 and not retry:
                found.append(move("trade", "effect"))
        if not extras.led and followers(m, self):
            found.append(LEAD)
        return found

    def _ability_moves(self, m: BladesMatch, plain: list[Move]) -> list[Move]:
        """Special armor pays for one push (AB6), and a feat needs one (AB5)."""
        seat, extras = self.seat, self.extras
        pushes = [each.args[0] for each in plain if each.verb == "push"]
        armors = [] if uses.armor(m, seat, extras) else uses.armors(m, seat, extras)
        offered = uses.optional(m, seat, extras)
        if not pushes and not extras.pushes:
            offered = [each for each in offered if each.grant.gives != "feat"]
        chosen = [each.key for each in offered if uses.in_use(seat, extras, each)]
        return [
            *ability_moves.moves(m, offered, chosen),
            *[move("push", what, each.key) for each in armors for what in pushes],
            *(leading.moves(m, extras) if self.roll == "action" else ()),
        ]

    def needs_help(self, m: BladesMatch) -> bool:
        helped = self.extras.helper and not self.extras.helped
        if not m.options.srd or helped or "on" in self.extras.pushes:
            return False
        return penalties.incapacitated(m, self.seat)

    def helpers(self, m: BladesMatch) -> list[str]:
        """One helper for each roll (B15), who cannot also be in its group."""
        found, group = fit(m) if m.options.srd else m.state.crew(), self.extras.group
        if self.seat in found:
            found.remove(self.seat)
        return [each for each in found if each not in group] if group else found

    def having(self, **changes: Any) -> "Prepare":
        extras = replace(self.extras, **changes)
        return Prepare(self.seat, self.roll, self.shifts, self.blow, extras, self.revision)

    def keeping(self, m: BladesMatch, extras: Extras) -> "Prepare":
        """With what was added under an earlier call, less a trade or push that this one bars."""
        pushes = tuple(each for each in extras.pushes if each != "effect")
        step = replace(self, extras=replace(extras, pushes=pushes, trade=0))
        trade = move("trade", "position" if extras.trade > 0 else "effect")
        if "push effect" in step.moves(m, self.seat):
            step = step.having(pushes=extras.pushes)
        return step.having(trade=extras.trade) if trade in step.moves(m, self.seat) else step

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        match move.verb:
            case "roll":
                self._roll(m)
            case "ask":
                asked = self.extras.asked + move.args
                m.push(teamwork.Favour(move.args[0]), self.having(asked=asked))
            case "lead":
                m.push(teamwork.Rally(tuple(followers(m, self))), self.having(led=True))
            case "withdraw":
                m.tell("withdrawn", who=name_of(m, seat))
            case _:
                m.push(self.after(m, move))

    def after(self, m: BladesMatch, move: Move) -> "Prepare":
        """With what a move adds or takes back, where that asks nobody else."""
        seat, extras = self.seat, self.extras
        match move.verb, move.args:
            case "bargain", (number,):
                return self.having(bargain=m.state.bargains[number - 1])
            case "push", (what,):
                return self.having(pushes=(*extras.pushes, what))
            case "push", (what, key):
                armored = (*extras.armored_but(seat), (seat, what, key))
                return self.having(pushes=(*extras.pushes, what), armored=armored)
            case "trade", (given,):
                return self.having(trade=1 if given == "position" else -1)
            case "use", (key,):
                pushes = (*extras.pushes, *self._push_for(m, key))
                return self.having(using=extras.toggled(seat, key, on=True), pushes=pushes)
            case "drop", (key,):
                return self.having(using=extras.toggled(seat, key, on=False))
            case "cohort", _:
                return self.having(cohorts=(*extras.cohorts, leading.led_by(m, move)))
        using = tuple(each for each in extras.using if each[0] != seat)
        armored = extras.armored_but(seat)
        return self.having(
            bargain=None, pushes=(), trade=0, cohorts=(), using=using, armored=armored
        )

    def _push_for(self, m: BladesMatch, key: str) -> list[Push]:
        """The push that a feat brings with it, if there is none yet: the first that is open."""
        if self.extras.pushes or uses.find(m, self.seat, self.extras, key).grant.gives != "feat":
            return []
        listed = self._final_edition_moves(m, stuck=self.needs_help(m))
        return [each.args[0] for each in listed if each.verb == "push"][:1]

    def result_shifts(self, m: BladesMatch) -> tuple[Part, ...]:
        if m.options.srd:
            return (*self.shifts, *pools.result_shifts(m, self.seat, self.extras))
        return self.shifts

    def pool(self, m: BladesMatch) -> list[Part]:
        if self.roll in ("action", "fortune"):
            return pools.action_pool(m, self.extras)
        edge = self.blow.danger.edge if self.blow else call_of(m).edge
        return pools.effect_pool(m, self.seat, edge, self.extras)

    def bargain_breaks(self, m: BladesMatch, bargain: Bargain) -> bool:
        """Whether its effects would bring trauma, on top of what this roll costs already."""
        if not (stress := triggers.bargain_stress(m, self.seat, bargain)):
            return False
        owed = uses.owed(m, self.seat, self.extras) if self.blow is None else 0
        return bookkeeping.breaks(m, self.seat, owed + stress)

    def _roll(self, m: BladesMatch) -> None:
        """Everything is paid first, and the dice count even if that brings trauma (B23)."""
        seat, extras = self.seat, self.extras
        if self.blow:
            m.push(danger.ResistanceRoll(self.blow, tuple(self.pool(m)), self.shifts))
        elif self.roll == "action":
            action.roll(m, extras)
        else:
            m.push(effect.EffectRoll(tuple(self.pool(m)), self.result_shifts(m)))
        bills = []
        if m.options.srd:
            for each in dict.fromkeys((seat, *extras.pushing, *extras.group)):
                bills.append(uses.bill(m, each, extras))
            if abilities.has_any(m, seat):
                uses.tell(m, extras)
        if not self.blow:
            attempts.commit(m)
        if extras.bargain:
            triggers.pay_bargain(m, seat, extras.bargain)
            if extras.bargain.clock == HEAT and m.state.crew_sheet:
                standing.gain_heat(m, extras.bargain.ticks, "a Devil’s Bargain")
        if extras.helper:
            assists.pay(m, extras.helper)
        for bill in bills:
            bill.pay(m)

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Prepare) and replace(earlier, extras=self.extras) == self

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if self.needs_help(m):
            return f"{name_of(m, seat)} is too badly hurt to act without help or a push."
        if self.blow:
            what = words.quoted(self.blow.danger.name)
            return f"Roll to resist {what}. You will see the price before you pay."
        return f"Add what you can to {_ROLLS[self.roll]}, then roll."

    def waiting_prompt(self, m: BladesMatch) -> str:
        return words.waiting(m, "roll to resist" if self.blow else f"make {_ROLLS[self.roll]}")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        match move.verb, move.args:
            case "roll", _:
                dice = pools.total(self.pool(m))
                return f"Roll {words.dice(dice)}" if dice > 0 else "Roll 2 dice, and keep the worse"
            case "ask", (other,):
                return f"Ask {name_of(m, other)} for {'help' if m.options.srd else 'backup'}: +1d"
            case "bargain", (number,):
                bargain = m.state.bargains[number - 1]
                price = words.price(m, bargain)
                if bargain.harm and (stress := bookkeeping.strain(m, seat, Harm(bargain.harm))):
                    price += f", and {words.stress(m, seat, stress)}"
                price += "; that brings trauma" * self.bargain_breaks(m, bargain)
                return f"Devil’s Bargain for +1d: {bargain.name}" + f" ({price})" * bool(price)
            case "push", (what,):
                owed = uses.owed(m, seat, self.extras)
                owed += triggers.bargain_stress(m, seat, self.extras.bargain)
                return f"Push {_PUSHES[what]} ({words.stress(m, seat, PUSH_STRESS, owed)})"
            case "push", (what, key):
                armor = uses.find(m, seat, self.extras, key)
                return f"Push {_PUSHES[what]} {ability_moves.with_armor(armor)}"
            case "use" | "drop", (key,):
                held, owed = uses.find(m, seat, self.extras, key), uses.owed(m, seat, self.extras)
                pushes = [f", and push {_PUSHES[each]}" for each in self._push_for(m, key)]
                return ability_moves.label(m, seat, move, held, owed, *pushes)
            case "cohort", _:
                return leading.label(m, self.extras, move)
            case "trade", (given,):
                steps = 1 if given == "position" else -1
                position = worse(pools.position(m, self.extras), steps)
                return f"Trade: {position}, for {'+1' if steps > 0 else '−1'} effect level"
        return _LABELS[move]

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        extras, (verb, _, rest) = self.extras, text.partition(" ")
        if verb == "ask" and extras.helper:
            return "Only one scoundrel can help with a roll."
        if (verb == "bargain" or text == "push die") and (extras.bargain or "die" in extras.pushes):
            both = "A push or a bargain gives a die, once, and never both."
            return both if m.options.srd else "A roll takes one bargain at most."
        if verb == "push" and " " in rest:
            return "Special armor pays for one push, where an ability says so and its box is clear."
        if verb == "push" and rest in extras.pushes:
            return "Each kind of push can be made once."
        if text == "trade effect" and attempt_of(m).rolled:
            return "A bigger risk cannot be traded back for a better position."
        if verb == "withdraw" and self.blow:
            return "The danger has struck. Roll, and then pay to avoid it or suffer it."
        if verb == "withdraw" and attempt_of(m).rolled:
            return "The dice have been thrown, so it is too late."
        if verb in ("withdraw", "clear") and m.options.bounded:
            return "Nothing can be taken back in a bounded match."
        if text == ROLL:
            return "With level 3 harm you can act only with help, or by pushing."
        return _REFUSALS.get(text) or _REFUSALS.get(verb) or ability_moves.REFUSALS.get(verb)


def fit(m: BladesMatch) -> list[str]:
    """The scoundrels who can help, follow or protect another (S8)."""
    found = m.state.crew()
    if m.options.srd:
        for seat in found.copy():
            if m.state.sheets[seat].harm and penalties.incapacitated(m, seat):
                found.remove(seat)
    return found


def followers(m: BladesMatch, step: Prepare) -> list[str]:
    return [each for each in step.helpers(m) if each != step.extras.helper]


def beneath(m: BladesMatch, kind: type[T]) -> T:
    """The nearest step of this kind on the stack."""
    for step in reversed(m.stack):
        if isinstance(step, kind):
            return step
    raise LookupError(f"No {kind.__name__} is on the stack.")


def recount(m: BladesMatch) -> None:
    """Take from each roll being prepared the help and the bargain that can no longer be had."""
    s, able = m.state, fit(m)
    for n, step in enumerate(m.stack):
        if not isinstance(step, Prepare):
            continue
        extras, bargain = step.extras, step.extras.bargain
        payable = bargain and bargain in s.bargains and bargain.coin <= s.sheets[step.seat].coin
        left = step.having(
            helper=extras.helper if extras.helper in able else None,
            helped=extras.helped if {extras.helper, extras.helped} <= {*able} else None,
            bargain=bargain if payable else None,
            group=tuple(each for each in extras.group if each in able),
            pushing=tuple(each for each in extras.pushing if each in able),
            cohorts=leading.still_able(m, extras),
        )
        if left != step:
            m.stack[n] = left


class Resume(Auto[BladesMatch], frozen=True, tag="resume"):
    """Lies beneath a danger that the GM inflicts, and on top of whatever that interrupts."""

    def run(self, m: BladesMatch) -> None:
        if not any(isinstance(step, attempts.Finish | Prepare) for step in m.stack):
            m.state.bargains = ()  # they were offered for the roll to resist
        recount(m)
