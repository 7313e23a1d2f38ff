"""The players' forms in the course of play."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import Choice, Field, Form, IllegalMove, Values, awaits_real_dice
from backroom.games.blades import words
from backroom.games.blades.content.score import Bargain
from backroom.games.blades.forms.offers import NONE, Offer, choice, clock_field
from backroom.games.blades.rules import assists, attempts, danger, gm, prepare, teamwork
from backroom.games.blades.rules.quick import QuickRoll
from backroom.games.blades.state import GM, HEAT, Attempt, BladesMatch, attempt_of, name_of

MOST_QUICK_DICE, MOST_BARGAINS = 20, 8


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    step = m.step
    if isinstance(step, gm.Floor) and seat in m.waiting and m.state.able(seat):
        yield declaration(m), _declare
    if isinstance(step, prepare.Prepare) and not step.extras.helper and seat in step.helpers(m):
        verb = "Assist" if m.options.srd else "Back up"
        price = f"+1d for {assists.price(m, seat)}"
        title = f"{verb} {name_of(m, step.seat)}: {price}"
        yield Form("backup", title, ()), lambda m, seat, _: teamwork.back_up(m, seat)
    if isinstance(step, danger.Face) and seat in danger.protectors(m, step.blow):
        title = f"Protect {name_of(m, step.blow.seat)}: face it in their place"
        yield Form("protect", title, ()), lambda m, seat, _: danger.protect(m, seat)
    if m.options.gm and _roller(m) not in (None, seat) and len(m.state.bargains) < MOST_BARGAINS:
        yield _offer_of_bargain(m, seat), _offer_bargain
    if not awaits_real_dice(m):
        yield _quick_roll(m), _roll_quickly
    if isinstance(step, gm.Floor | gm.Respite) and seat != GM:
        ends = "The story ends here for everyone. Sheets can still be exported afterwards."
        close = Form("close", "End the match", (), ends, overrules=True)
        yield close, lambda m, seat, _: gm.end(m, seat)


def place_of_roll(m: BladesMatch) -> int:
    """On the stack: just beneath a question to a teammate, or else on top."""
    asides = teamwork.Favour | teamwork.Rally | teamwork.WhomToHelp | danger.Shield
    return -2 if isinstance(m.step, asides) else -1


def _roller(m: BladesMatch) -> str | None:
    """Whoever is about to roll. Anyone else may offer them a bargain (B16)."""
    if isinstance(m.step, prepare.Prepare | teamwork.Favour | teamwork.Rally | teamwork.WhomToHelp):
        return prepare.beneath(m, prepare.Prepare).seat
    return attempt_of(m).seat if isinstance(m.step, gm.Judge) else None


def declaration(m: BladesMatch) -> Form:
    actions = [(key, action.name) for key, action in m.pack.action_by_key.items()]
    purposes = [(each, words.PURPOSES[each]) for each in gm.purposes(m)]
    fields = (
        Field("goal", "Your goal", "name", "What do you want to come of it?", optional=True),
        choice("action", "Action", actions),
        choice("purpose", "In order to", purposes, "act"),
    )
    return Form("declare", "State a goal and an action", fields)


def _declare(m: BladesMatch, seat: str, values: Values) -> None:
    attempt = Attempt(seat, values["purpose"], values["action"], values["goal"] or "")
    refuse_if_abandoned(m, attempt, None)
    m.stack.pop()
    attempts.begin(m, attempt)


def refuse_if_abandoned(m: BladesMatch, attempt: Attempt, clock: str | None) -> None:
    key = attempts.obstacle_key(attempt, clock)
    for lock in m.state.locks if key else ():
        if key in (lock.obstacle, lock.goal) and lock.action in (None, attempt.action):
            raise IllegalMove(f"{words.lock(m, lock)} It opens again with the next scene.")


def trouble_field(
    m: BladesMatch, name: str, label: str, default: str | None, *, hidden: bool
) -> Field:
    """A clock to tick, or with a crew its heat."""
    field = clock_field(m, name, label, default, hidden=hidden)
    if m.state.crew_sheet is None:
        return field
    choices = (*field.choices, Choice(HEAT, "The crew’s heat"))
    return replace(field, choices=choices, default=HEAT if default == HEAT else field.default)


def _offer_of_bargain(m: BladesMatch, seat: str) -> Form:
    fields = [Field("price", "The price", "note", "It is owed whatever the dice say.")]
    if seat == GM:
        fields.append(trouble_field(m, "clock", "It ticks", None, hidden=False))
        fields.append(Field("ticks", "By", "number", low=1, high=8, default=1))
    return Form("bargain", "Offer a Devil’s Bargain", tuple(fields))


def _offer_bargain(m: BladesMatch, seat: str, values: Values) -> None:
    clock = values.get("clock", NONE)
    bargain = Bargain(values["price"], None if clock == NONE else clock, values.get("ticks", 1))
    if bargain in m.state.bargains:
        raise IllegalMove("That bargain is already on offer.")
    m.state.bargains += (bargain,)
    m.tell("offer", who=name_of(m, seat), name=bargain.name)


def _quick_roll(m: BladesMatch) -> Form:
    how = "A trait’s rating, +1 for each major advantage, −1 for each major disadvantage."
    fields = (
        Field("dice", "Dice", "number", how * m.options.srd, high=MOST_QUICK_DICE, default=1),
        Field("about", "What for", "name", optional=True),
    )
    return Form("quick", "Fortune roll" if m.options.srd else "Quick roll", fields)


def _roll_quickly(m: BladesMatch, seat: str, values: Values) -> None:
    m.push(QuickRoll(seat, (("Dice", values["dice"]),), values["about"]))
