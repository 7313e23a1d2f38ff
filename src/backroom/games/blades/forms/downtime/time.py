"""Forms for who has time for what: the GM's say over activities, and a player's second thoughts."""

from collections.abc import Iterator

from backroom.engine import Field, Form, IllegalMove, Values
from backroom.games.blades.forms.downtime import fields
from backroom.games.blades.forms.offers import Offer, choice, correct, flag, who
from backroom.games.blades.rules import casting, gm
from backroom.games.blades.rules.characters import careers
from backroom.games.blades.rules.downtime import activities, allowances, choices, records, vice
from backroom.games.blades.state import GM, BladesMatch, name_of

MOST_GIVEN = 20
_CHANGES = {"give": "Give an activity", "take": "Take one away", "skip": "Skip them"}


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    step, playing = fields.step_of(m), m.state.playing()
    whole = step is not None and not step.flashback
    if seat == GM and step:
        if whole and playing:
            asked = (who(m, playing), choice("change", "Change", _CHANGES.items(), "give"))
            yield (
                Form("activity-count", "Give or take an activity, or skip a player", asked),
                _count,
            )
        if m.waiting != (GM,):
            yield _ending(flashback=step.flashback), _end
    if seat not in playing:
        return
    if whole and seat not in m.waiting:
        yield Form("not-done", "Take another activity", ()), _reopen
    if whole and (others := _waiting_their_turn(m, seat)):
        which = choice("to", "Scoundrel", others, others[0][0])
        yield Form("other-scoundrel", "Take another scoundrel’s activities", (which,)), _switch
    free_play = isinstance(m.step, gm.Floor) and m.state.job is None
    if free_play and activities.can_flash_back(m, seat):
        yield Form("late-activity", "Take one more downtime activity", ()), _take_one_more
    if m.options.gm and vice.tapped(m, seat):
        name = Field("name", "Who they are", "name")
        yield Form("purveyor", "Name a new purveyor", (name,)), _name_purveyor


def _waiting_their_turn(m: BladesMatch, seat: str) -> list[tuple[str, str]]:
    """The seat's scoundrels in reserve who have activities, by their number there."""
    if not m.options.gm or activities.busy(m, seat):
        return []
    written, others = m.state.downtime.records, enumerate(careers.reserve(m, seat), 1)
    return [(str(n), x.name) for n, x in others if x.active and x.name in written]


def _switch(m: BladesMatch, seat: str, values: Values) -> None:
    casting.resume(m, seat, int(values["to"]) - 1)


def _count(m: BladesMatch, seat: str, values: Values) -> None:
    whose, change = values["who"], values["change"]
    name, record = name_of(m, whose), records.of(m, whose)
    if change == "skip":
        choices.stop(m, whose)
        records.write(m, whose, indulged=True)
        correct(m, seat, f"{name}’s activities: skipped, with no stress for their vice")
    elif change == "take":
        if not allowances.left(m, whose):
            raise IllegalMove(f"{name} has no free activity left to take.")
        records.write(m, whose, given=record.given - 1)
        correct(m, seat, f"{name}’s activities: one fewer")
    else:
        if record.given >= MOST_GIVEN:
            raise IllegalMove(f"{name} has been given {MOST_GIVEN} activities, which is the most.")
        records.write(m, whose, given=record.given + 1, done=False)
        correct(m, seat, f"{name}’s activities: one more")


def _ending(*, flashback: bool) -> Form:
    stands = "A roll that has been made stands. Whatever has not been rolled is dropped."
    if flashback:
        return Form("end-activities", "Call off this activity", (), stands)
    spare = flag("spare", "Spare those who have not finished the stress of an ignored vice")
    return Form("end-activities", "End the activities now", (spare,), stands)


def _end(m: BladesMatch, seat: str, values: Values) -> None:
    step = m.stack.pop()
    assert isinstance(step, activities.Activities)
    for each in m.waiting:
        choices.stop(m, each)
        if values.get("spare"):
            records.write(m, each, indulged=True)
    correct(m, seat, "the activity: called off" if step.flashback else "the activities: ended now")


def _reopen(m: BladesMatch, seat: str, values: Values) -> None:
    records.write(m, seat, done=False)


def _take_one_more(m: BladesMatch, seat: str, values: Values) -> None:
    m.push(*activities.flashback_steps(m, seat))


def _name_purveyor(m: BladesMatch, seat: str, values: Values) -> None:
    vice.find_purveyor(m, seat, values["name"])
