"""A danger comes true: resisting it, armor, protecting a teammate, and what lands."""

from typing import Any

from msgspec.structs import replace

from backroom.engine import Ask, Auto, Chance, Move, Outcome, QuestionKind, Roll, Step, move
from backroom.engine.grammar import Scope
from backroom.games.blades import words
from backroom.games.blades.dice import STRESS, Part, resistance_stress, result_of, shifted, to_roll
from backroom.games.blades.rules import (
    abilities,
    ability_moves,
    blows,
    bookkeeping,
    pools,
    prepare,
    resistance,
    special_armor,
    terms,
)
from backroom.games.blades.rules.abilities import Held
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.characters import gear
from backroom.games.blades.state import BladesMatch, attempt_of, name_of

PAY, ACCEPT, RESIST, ARMOR = move("pay"), move("accept"), move("resist"), move("armor")
PROTECT, REFUSE = move("protect"), move("refuse")
_GREATER = (("Greater danger", -1),)


class Strike(Auto[BladesMatch], frozen=True, tag="strike"):
    blow: Blow

    def run(self, m: BladesMatch) -> None:
        blow = self.blow
        who = name_of(m, blow.seat)
        m.tell("danger", seat=blow.seat, who=who, name=blow.danger.name, greater=blow.greater)
        confront(m, blow)


def confront(m: BladesMatch, blow: Blow) -> None:
    """On the quick-start sheet, roll first and see the price (B6)."""
    edge = blow.danger.edge
    if not m.state.sheets[blow.seat].active:
        land(m, blow)
    elif m.options.srd:
        m.push(Face(blow))
    elif edge.size is None:
        m.push(prepare.Prepare(blow.seat, "resist", _GREATER * blow.greater, blow))
    elif (level := pools.outclassed(m, edge)) is not None:
        m.tell("outclassed", who=name_of(m, blow.seat), level=level)
        _name_price(m, blow, level)
    else:
        shifts = (*_GREATER * blow.greater, *pools.scale_shifts(m, edge))
        m.push(prepare.Prepare(blow.seat, "resist", shifts, blow))


class ResistanceRoll(Chance[BladesMatch], frozen=True, tag="resistance_roll"):
    blow: Blow
    pool: tuple[Part, ...]
    shifts: tuple[Part, ...] = ()
    price: int = 0  # the stress of the abilities that added to it

    def question(self, m: BladesMatch) -> Roll:
        return Roll(to_roll(pools.total(self.pool)), self.blow.seat)

    def purpose(self, m: BladesMatch) -> str:
        return "to resist"

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        blow, dice = self.blow, pools.total(self.pool)
        result = result_of(outcome, dice)
        m.tell(
            "resistance_roll",
            seat=blow.seat,
            who=name_of(m, blow.seat),
            pool=self.pool,
            faces=outcome,
            result=result,
            shifts=self.shifts,
            **{"price": self.price} if self.price else {},
        )
        if m.options.srd:
            _go_on(m, blow.after_resisting())
            stress = resistance_stress(outcome, dice) + self.price
            bookkeeping.mark_stress(m, blow.seat, stress, "resist")
        else:
            _name_price(m, blow, shifted(result, pools.total(self.shifts)))


def _name_price(m: BladesMatch, blow: Blow, level: int) -> None:
    if STRESS[level]:
        m.push(Price(blow, STRESS[level]))
    else:
        _go_on(m, blow.at(0))


class Price(Ask[BladesMatch], frozen=True, tag="price"):
    """Paying avoids the danger wholly (B6)."""

    blow: Blow
    stress: int

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (self.blow.seat,)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [PAY, ACCEPT] if m.state.sheets[seat].active else [ACCEPT]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == PAY:
            _go_on(m, self.blow.at(0))
            bookkeeping.mark_stress(m, seat, self.stress, "resist")
        else:
            land(m, self.blow)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        what = words.quoted(self.blow.danger.name)
        return f"Take {self.stress} stress to avoid {what}, or suffer it?"

    waiting_prompt = words.waiting_to("face the danger")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move == PAY:
            return f"Avoid it: take {words.stress(m, seat, self.stress)}"
        return f"Suffer it: {blows.describe(m, self.blow)}"


class Face(Ask[BladesMatch], frozen=True, tag="face"):
    """The final edition: decide to resist before the roll, and roll once at most."""

    blow: Blow

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (self.blow.seat,)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        blow, sheet = self.blow, m.state.sheets[seat]
        found = [RESIST] if sheet.active and not blow.resisted else []
        if armor_applies(blow) and gear.has_armor(m, seat):
            found.append(ARMOR)
        if abilities.has_any(m, seat):
            if RESIST in found:
                found += ability_moves.moves(m, resistance.optional(m, blow), blow.using)
            found += [move("special", each.key) for each in resistance.armors(m, blow)]
        found += [move("ask", each) for each in _to_ask(m, blow) if each not in blow.asked]
        return [*found, ACCEPT]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        blow = self.blow
        if move == RESIST:
            m.push(ResistanceRoll(blow, resistance.pool(m, blow), price=resistance.owed(m, blow)))
        elif move.verb in ("use", "drop"):
            m.push(Face(toggled(blow, move)))
        elif move.verb == "special":
            armor = chosen(resistance.armors(m, blow), move)
            special_armor.mark(m, seat, armor.source)
            _go_on(m, resistance.after_armor(blow, armor))
        elif move == ARMOR:
            gear.mark_armor(m, seat)
            m.tell("armor", seat=seat, who=name_of(m, seat))
            _go_on(m, blow.lessened())
        elif move == ACCEPT:
            land(m, blow)
        else:
            m.push(Shield(move.args[0]), Face(replace(blow, asked=(*blow.asked, *move.args))))

    def prompt(self, m: BladesMatch, seat: str) -> str:
        what = words.quoted(self.blow.danger.name)
        return f"{name_of(m, seat)} faces {what}: {blows.describe(m, self.blow)}. What now?"

    waiting_prompt = words.waiting_to("face the danger")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        blow = self.blow
        if move == ACCEPT:
            return f"Suffer it: {blows.describe(m, blow)}"
        if move.verb == "ask":
            return f"Ask {name_of(m, move.args[0])} to protect you"
        if move.verb in ("use", "drop"):
            held = chosen(resistance.optional(m, blow), move)
            return ability_moves.label(m, seat, move, held, resistance.owed(m, blow))
        if move.verb == "special":
            armor = chosen(resistance.armors(m, blow), move)
            gain = _gain(m, resistance.after_armor(blow, armor))
            return f"{gain[0].upper()}{gain[1:]} {ability_moves.with_armor(armor)}"
        if move == ARMOR:
            return f"{gear.armor_label(m, seat)} to {_gain(m, blow.lessened())}"
        attribute = blow.danger.attribute.capitalize()
        return f"Resist with {attribute} to {_gain(m, blow.after_resisting())}"

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        return {
            **ability_moves.REFUSALS,
            "resist": "A consequence can be resisted only once.",
            "armor": "Armor stops only harm to the body, and needs a box that is not yet marked.",
            "ask": "One able teammate can protect you, before you resist. Ask each only once.",
        }.get(text.partition(" ")[0])


def _gain(m: BladesMatch, left: Blow) -> str:
    return f"make it {blows.describe(m, left)}" if left.danger.severity else "avoid it"


def chosen(offered: list[Held], move: Move) -> Held:
    return next(each for each in offered if each.key == move.args[0])


def toggled(blow: Blow, move: Move) -> Blow:
    """With an ability chosen for the roll to resist it, or taken back."""
    others = tuple(key for key in blow.using if key != move.args[0])
    return replace(blow, using=others + move.args * (move.verb == "use"))


def armor_applies(blow: Blow) -> bool:
    """To harm of the body (S5)."""
    return blow.danger.kind == "harm" and blow.danger.attribute == "prowess" and not blow.alone


def protectors(m: BladesMatch, blow: Blow) -> list[str]:
    """One teammate may step in, before anyone has resisted (S4)."""
    if blow.protected or blow.resisted or blow.alone:
        return []
    return [each for each in prepare.fit(m) if each != blow.seat]


def _to_ask(m: BladesMatch, blow: Blow) -> list[str]:
    if blow.protected or blow.resisted:
        return []
    near = protectors(m, blow)
    return [each for each in m.state.seats if each in near or resistance.safeguards(m, each, blow)]


def spare(m: BladesMatch, seat: str, armor: Held) -> None:
    """With the blow that is being faced on top of the stack (AB8)."""
    blow = prepare.beneath(m, Face).blow
    m.stack.pop()
    special_armor.mark(m, seat, armor.source)
    _go_on(m, blow.at(0))


def protect(m: BladesMatch, seat: str) -> None:
    """With the blow that is being faced on top of the stack."""
    blow = prepare.beneath(m, Face).blow
    m.tell("protect", who=name_of(m, seat), whom=name_of(m, blow.seat))
    m.stack[-1] = Face(replace(blow, seat=seat, protected=True, using=()))


class Shield(Ask[BladesMatch], frozen=True, tag="shield"):
    """A teammate is asked to take the blow instead."""

    seat: str

    small_kind = QuestionKind(
        "protect", "Facing a danger in a teammate’s place", {REFUSE: "Never step in"}, "ask"
    )

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (self.seat,) if len(self.moves(m, self.seat)) > 1 else ()

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        blow = prepare.beneath(m, Face).blow
        armors = [move("special", each.key) for each in resistance.safeguards(m, seat, blow)]
        return [*[PROTECT] * (seat in protectors(m, blow)), *armors, REFUSE]

    def armor(self, m: BladesMatch, move: Move) -> Held:
        return chosen(resistance.safeguards(m, self.seat, prepare.beneath(m, Face).blow), move)

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == PROTECT:
            protect(m, seat)
        elif move.verb == "special":
            spare(m, seat, self.armor(m, move))
        else:
            m.tell("refusal", who=name_of(m, seat))

    def prompt(self, m: BladesMatch, seat: str) -> str:
        blow = prepare.beneath(m, Face).blow
        what = words.quoted(blow.danger.name)
        if seat not in protectors(m, blow):
            return f"Will {name_of(m, seat)} spare {name_of(m, blow.seat)} {what}?"
        return f"Will {name_of(m, seat)} face {what} in {name_of(m, blow.seat)}’s place?"

    waiting_prompt = words.waiting_to("say yes or no")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move.verb == "special":
            return f"Spare them {ability_moves.with_armor(self.armor(m, move))}"
        return "Step in and face it" if move == PROTECT else "No"


def _go_on(m: BladesMatch, blow: Blow) -> None:
    """What is left of a blow lands, unless something more can be done about it."""
    if blow.danger.severity == 0:
        m.tell("avoided", seat=blow.seat, who=name_of(m, blow.seat), name=blow.danger.name)
    elif len(Face(blow).moves(m, blow.seat)) > 1:
        m.push(Face(blow))
    else:
        land(m, blow)


def land(m: BladesMatch, blow: Blow) -> None:
    s, danger = m.state, blow.danger
    if danger.kind != "harm":
        m.tell("consequence", who=name_of(m, blow.seat), name=danger.name, what=danger.kind)
        if stress := blows.strain(m, blow):
            bookkeeping.mark_stress(m, blow.seat, stress, "strain")
            return
    if effect := blows.as_effect(m, blow):
        terms.apply(m, Scope(blow.seat, danger.name), effect)
        if effect.do == "tick" and blow.actor:
            bookkeeping.tick_hidden(m, s.secrets.danger, effect.count)
    elif danger.kind == "reduced" and blow.actor:
        attempt_of(m).level = max(0, attempt_of(m).level - 1)


def pending(step: Step[Any] | None) -> Blow | None:
    """The blow that this question is about, if it is about one."""
    return step.blow if isinstance(step, Face | Price | prepare.Prepare) else None
