"""What anyone may do for the crew between rolls: words, coin, errands, advances and prison."""

from collections.abc import Iterator

from backroom.engine import Field, Form, IllegalMove, Values, awaits_real_dice
from backroom.games.blades.content.sheets import MOST_COIN
from backroom.games.blades.forms.crew import fields
from backroom.games.blades.forms.offers import NONE, Offer, choice, correct
from backroom.games.blades.rules import bookkeeping, danger, gm
from backroom.games.blades.rules.crew import advances, cohorts, creation, errands, prison, treasury
from backroom.games.blades.rules.crew.decisions import Decision
from backroom.games.blades.rules.crew.standing import amend, crew_of
from backroom.games.blades.state import GM, BladesMatch, name_of

_PENDING = (Decision, errands.Send, prison.Serve, danger.Face, bookkeeping.Trauma)


def at_ease(m: BladesMatch) -> bool:
    """Whether the table can turn to a question of the crew's, with none other pending."""
    if any(isinstance(step, _PENDING) for step in m.stack):
        return False
    return gm.between_rolls(m) if m.options.gm else not awaits_real_dice(m)


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    s, crew, free, agreed = m.state, crew_of(m), at_ease(m), not m.options.gm
    on_a_score = s.job is not None and s.job.won is None
    if free:
        yield _description(m), _describe
    at_home = (free and not on_a_score) or isinstance(m.step, treasury.Surplus)
    if at_home and crew.coin and m.state.playing():
        yield _sharing(m), _share
    if free and m.options.gm and cohorts.able(m):
        yield _errand(m), _send
    if not free or on_a_score:
        return
    if crew.advances or crew.boxes:
        title = "Take the crew’s advance" if crew.advances else "Mark the upgrade boxes"
        yield Form("crew-advance", title, ()), lambda m, *_: m.push(*advances.advance_steps(m))
    if advances.ready_to_rise(m) and advances.shares(m) is not None:
        yield Form("crew-develop", "Rise a Tier", ()), lambda m, *_: m.push(advances.Develop())
    if suspects := _suspects(m, seat):
        asked = [choice("who", "Who", suspects, suspects[0][0] if len(suspects) == 1 else None)]
        asked += [Field("name", "If someone else, who", "name", optional=True)] * (seat == GM)
        term = prison.SENTENCES[prison.sentence(m, None)]
        how = f"The sentence is {term}, out of play. The crew’s heat is cleared"
        how += ", and its wanted level falls by one." if crew.wanted else "."
        yield Form("crew-fall", "Take the fall", tuple(asked), how, overrules=agreed), _take_fall


def _description(m: BladesMatch) -> Form:
    words = [Field(blank, x[0], "name", optional=True) for blank, x in creation.BLANKS.items()]
    kept = "What you leave empty stays as it is."
    asked = (*words, fields.TRIGGER)
    return Form("crew-describe", "Describe the crew", asked, kept, needs_agreement=not m.options.gm)


def _describe(m: BladesMatch, seat: str, values: Values) -> None:
    crew = crew_of(m)
    labels: dict[str, str] = {blank: x[0] for blank, x in creation.BLANKS.items()}
    given = values | {"trigger": fields.read_trigger(values)}
    changes = {name: text for name, text in given.items() if text and text != getattr(crew, name)}
    if not changes:
        raise IllegalMove("That changes nothing.")
    amend(m, **changes)
    told = [f"{labels.get(name, 'trigger').lower()} “{text}”" for name, text in changes.items()]
    correct(m, seat, f"the crew’s sheet: {', '.join(told)}")


def _sharing(m: BladesMatch) -> Form:
    most = crew_of(m).coin
    each = [Field(x, name_of(m, x), "number", high=most, default=0) for x in m.state.playing()]
    title, held = "Share out coin", f"The coffers hold {most}."
    return Form("crew-share", title, tuple(each), held, overrules=not m.options.gm)


def _share(m: BladesMatch, seat: str, values: Values) -> None:
    shares = {who: coin for who, coin in values.items() if coin}
    if not shares:
        raise IllegalMove("Give someone at least 1 coin.")
    if (total := sum(shares.values())) > crew_of(m).coin:
        raise IllegalMove(f"That is {total} coin, and the crew has {crew_of(m).coin}.")
    for who, coin in shares.items():
        if m.state.sheets[who].coin + coin > MOST_COIN:
            raise IllegalMove(f"{name_of(m, who)} cannot carry more than {MOST_COIN} coin.")
    m.tell("crew_shares", who=name_of(m, seat))
    treasury.share_out(m, shares)


def cohort_field(m: BladesMatch, places: list[int]) -> Field:
    names = [(str(n + 1), crew_of(m).cohorts[n].name) for n in places]
    return choice("cohort", "Cohort", names, names[0][0] if len(names) == 1 else None)


def _errand(m: BladesMatch) -> Form:
    goal = Field("goal", "To do what", "name", optional=True)
    return Form("cohort-send", "Send out a cohort", (cohort_field(m, cohorts.able(m)), goal))


def _send(m: BladesMatch, seat: str, values: Values) -> None:
    m.push(errands.Send(seat, int(values["cohort"]) - 1, values["goal"] or ""))


def _suspects(m: BladesMatch, seat: str) -> list[tuple[str, str]]:
    """A player offers their own scoundrel, even one who has had to retire. A GM names anyone."""
    free = [
        (owner, sheet.name)
        for owner, sheet in m.state.sheets.items()
        if seat in (owner, GM) and sheet.fate in ("active", "retired") and not sheet.away
    ]
    return [*free, (NONE, "A friend, or a framed enemy")] if seat == GM else free


def _take_fall(m: BladesMatch, seat: str, values: Values) -> None:
    who = None if values["who"] == NONE else values["who"]
    m.push(*prison.steps(m, who, values.get("name") or ""))
