"""An entanglement: its roll, the choice between two, whom it is about, and the way out."""

from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from backroom.engine import Ask, Chance, Draw, Move, Outcome, Roll, Step, as_key, move, percent
from backroom.games.blades import odds, tables, words
from backroom.games.blades.dice import RESULTS, SIX, result_of, shifted, to_roll
from backroom.games.blades.rules import planning, pools
from backroom.games.blades.rules.crew import prison, standing
from backroom.games.blades.rules.downtime import costs, troubles, ways_out
from backroom.games.blades.rules.downtime.troubles import KINDS, Subject
from backroom.games.blades.rules.downtime.ways_out import Gamble, Way
from backroom.games.blades.state import GM, BladesMatch, Steps, name_of
from backroom.games.blades.state.job import Trouble

ENTANGLE, SKIP, REROLL, LATER = move("entangle"), move("skip"), move("reroll"), move("later")
MOST_HELD = 4
_GM_LABELS = {SKIP: "Skip it", REROLL: "Roll for another", LATER: "Hold it off until later"}


def steps(m: BladesMatch) -> Steps:
    """Roll for one, and settle it."""
    return [Entangle()] if m.state.crew_sheet else []


def chances(m: BladesMatch) -> dict[tuple[str, ...], Fraction]:
    """Of each row of the column for the crew's heat."""
    crew, found = standing.crew_of(m), dict[tuple[str, ...], Fraction]()
    for result, chance in zip(RESULTS, odds.levels(crew.wanted), strict=True):
        names = tables.entanglements(crew.heat, result)
        found[names] = found.get(names, Fraction()) + chance
    return found


def bring_in(m: BladesMatch, name: str, subject: Subject | None = None) -> None:
    """One that can be about nobody comes to nothing (SC14)."""
    subject = subject or KINDS[name].subject
    found = troubles.candidates(m, subject)
    if not found:
        m.tell("entanglement_avoided", name=name, why=troubles.LACKING[subject])
    elif len(found) == 1:
        manifest(m, Trouble(name, found[0]))
    elif m.options.gm or subject == "friend":
        m.push(About(name, subject))
    else:
        m.push(Drawn(tuple(Trouble(name, each) for each in found)))


def manifest(m: BladesMatch, trouble: Trouble) -> None:
    m.tell("entanglement", name=trouble.name, text=troubles.text(m, trouble))
    m.push(WayOut(trouble))


def take_up(m: BladesMatch, number: int) -> None:
    """Bring in one that the GM has held off."""
    held = m.state.dues.held
    m.state.dues = replace(m.state.dues, held=held[:number] + held[number + 1 :])
    bring_in(m, held[number])


def _overrulings(m: BladesMatch, *, named: bool) -> list[Move]:
    """In a bounded match the GM cannot go round again."""
    if m.options.bounded:
        return [SKIP]
    return [LATER] * (named and len(m.state.dues.held) < MOST_HELD) + [REROLL, SKIP]


def _overrule(m: BladesMatch, move: Move, name: str = "") -> None:
    if move == SKIP:
        m.tell("skipped", what="the entanglement")
    elif move == REROLL:
        m.tell("entanglement_rerolled")
        m.push(EntanglementRoll(GM))
    else:
        m.state.dues = replace(m.state.dues, held=(*m.state.dues.held, name))
        m.tell("entanglement_held", name=name)


class Entangle(Ask[BladesMatch], frozen=True, tag="entangle"):
    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return planning.deciders(m)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [ENTANGLE] + [SKIP] * (seat == GM)

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move == SKIP:
            _overrule(m, move)
        else:
            m.push(EntanglementRoll(seat))

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return "What trouble catches up with the crew? Roll for an entanglement."

    waiting_prompt = words.waiting_to("roll for an entanglement", "or")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if move == SKIP:
            return _GM_LABELS[move]
        wanted = standing.crew_of(m).wanted
        return f"Roll {words.dice(wanted)}" if wanted else "Roll 2 dice, and keep the worse"


class EntanglementRoll(Chance[BladesMatch], frozen=True, tag="entanglement_roll"):
    seat: str

    def question(self, m: BladesMatch) -> Roll:
        return Roll(to_roll(standing.crew_of(m).wanted), self.seat)

    def purpose(self, m: BladesMatch) -> str:
        return "for an entanglement"

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        crew = standing.crew_of(m)
        result = min(result_of(outcome, crew.wanted), SIX)
        names = tables.entanglements(crew.heat, result)
        m.tell(
            "entanglement_dice",
            seat=self.seat,
            who=name_of(m, self.seat),
            pool=(("Wanted level", crew.wanted),),
            faces=outcome,
            result=result,
            heat=crew.heat,
            names=names,
        )
        possible = [name for name in names if troubles.possible(m, name)]
        if len(possible) < 2:
            bring_in(m, (possible or names)[0])
        else:
            m.push(Pick(names) if m.options.gm else DrawnKind(names))


class Pick(Ask[BladesMatch], frozen=True, tag="entanglement_pick"):
    names: tuple[str, ...]

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        return (GM,)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [move("bring", as_key(x)) for x in self.names] + _overrulings(m, named=False)

    def _name(self, move: Move) -> str:
        return next(name for name in self.names if as_key(name) == move.args[0])

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move.args:
            bring_in(m, self._name(move))
        else:
            _overrule(m, move)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        return "Which of the two suits the story?"

    waiting_prompt = words.waiting_to("choose the entanglement")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if not move.args:
            return _GM_LABELS[move]
        return f"{self._name(move)}: {troubles.outline(self._name(move))}"


class DrawnKind(Chance[BladesMatch], frozen=True, tag="entanglement_drawn"):
    """With no GM, chance chooses between two (SC13)."""

    names: tuple[str, ...]

    def question(self, m: BladesMatch) -> Draw:
        return Draw((1,) * len(self.names))

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        bring_in(m, self.names[outcome[0]])


class Drawn(Chance[BladesMatch], frozen=True, tag="entanglement_subject_drawn"):
    """And whom it is about."""

    among: tuple[Trouble, ...]

    def question(self, m: BladesMatch) -> Draw:
        return Draw((1,) * len(self.among))

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        manifest(m, self.among[outcome[0]])


class About(Ask[BladesMatch], frozen=True, tag="entanglement_about"):
    """The GM names whom it is about. A friend or a purveyor is for a player to volunteer."""

    name: str
    subject: Subject | None

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        if not troubles.candidates(m, self.subject):
            return ()
        return planning.everyone(m) if self.subject == "friend" else (GM,)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        found = [move("about", n + 1) for n in range(len(troubles.candidates(m, self.subject)))]
        return found + _overrulings(m, named=self.subject != "faction") * (seat == GM)

    def trouble(self, m: BladesMatch, move: Move) -> Trouble:
        return Trouble(self.name, troubles.candidates(m, self.subject)[move.args[0] - 1])

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if move.args:
            manifest(m, self.trouble(m, move))
        else:
            _overrule(m, move, self.name)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        anyone = self.subject == "faction"
        question = "Which faction is behind it?" if anyone else KINDS[self.name].question
        return f"{self.name}. {question}"

    def waiting_prompt(self, m: BladesMatch) -> str:
        return f"{self.name}. {words.waiting(m, 'say whom it is about', 'or')}"

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if not move.args:
            return _GM_LABELS[move]
        trouble = self.trouble(m, move)
        if self.subject in troubles.STATUSES:
            return planning.factions_label(m, trouble.about)
        return troubles.subject_name(m, trouble)


class WayOut(Ask[BladesMatch], frozen=True, tag="entanglement_way"):
    """One player answers for the crew, or the one who was taken for themselves. So may the GM."""

    trouble: Trouble

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        s, trouble = m.state, self.trouble
        asked = [x for x in s.seats if x in s.sheets and s.sheets[x].active]
        if trouble.name == "Interrogation":
            asked = [seat for seat in asked if seat == trouble.about]
        return (*[x for x in asked if ways_out.open_to(m, trouble, x)], *[GM] * m.options.gm)

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        found = [move("way", each.key) for each in ways_out.open_to(m, self.trouble, seat)]
        return found + _overrulings(m, named=True) * (seat == GM)

    def way(self, m: BladesMatch, seat: str, move: Move) -> Way:
        return next(x for x in ways_out.every(m, self.trouble, seat) if x.key == move.args[0])

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if not move.args:
            _overrule(m, move, self.trouble.name)
            return
        way, actor = self.way(m, seat, move), ways_out.acting(m, self.trouble, seat)
        price = ways_out.price(m, actor, way)
        m.tell("way_out", who=name_of(m, seat), name=way.name, price=price)
        if way.gamble:
            m.push(
                Hiring(actor, way.gamble) if way.gamble.hired else Risk(actor, way.gamble, way.hurt)
            )
        elif way.then == "reprisals":
            bring_in(m, "Reprisals", "faction")
        elif way.then in ("prison", "scapegoat"):
            m.push(
                *prison.steps(m, actor if way.then == "prison" else None, way.cost.contact or "")
            )
        costs.pay(m, actor, way.cost, way.hurt)

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, WayOut) and replace(self.trouble, dice=0) == replace(
            earlier.trouble, dice=0
        )

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if seat == GM and m.waiting != (GM,):
            return f"{self.trouble.name}. Set the scene, and let the crew choose a way out."
        return f"{self.trouble.name}. What is the way out?"

    def waiting_prompt(self, m: BladesMatch) -> str:
        return f"{self.trouble.name}. {words.waiting(m, 'choose a way out', 'or')}"

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if not move.args:
            return _GM_LABELS[move]
        way, actor = self.way(m, seat, move), ways_out.acting(m, self.trouble, seat)
        price = ways_out.price(m, actor, way)
        told = way.name + f": {price}" * bool(price)
        if not way.gamble:
            return told
        ends = ways_out.outcomes(m, actor, way.gamble)
        return f"{told} ({'; '.join(f'{percent(chance)} {text}' for chance, text in ends)})"

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        for way in ways_out.every(m, self.trouble, seat):
            if text == f"way {way.key}":
                price = costs.describe(m, ways_out.acting(m, self.trouble, seat), way.cost)
                return f"That costs {price}, which is more than you and the crew have."
        return None


class Risk(Chance[BladesMatch], frozen=True, tag="entanglement_risk"):
    """The fortune roll of a way out."""

    seat: str
    gamble: Gamble
    hurt: str = ""

    def question(self, m: BladesMatch) -> Roll:
        return Roll(to_roll(pools.total(self.gamble.pool)), self.seat)

    def purpose(self, m: BladesMatch) -> str:
        return self.gamble.what

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        gamble = self.gamble
        result = result_of(outcome, pools.total(gamble.pool))
        _tell_roll(m, self.seat, gamble, outcome, gamble.what, gamble.texts[min(result, SIX)])
        costs.pay(m, self.seat, gamble.costs[min(result, SIX)], self.hurt)


class Hiring(Chance[BladesMatch], frozen=True, tag="entanglement_hiring"):
    """The roll to acquire an asset, whose quality is then rolled."""

    seat: str
    gamble: Gamble

    def question(self, m: BladesMatch) -> Roll:
        return Roll(to_roll(pools.total(self.gamble.pool)), self.seat)

    def purpose(self, m: BladesMatch) -> str:
        return "to find an occultist"

    def resolve(self, m: BladesMatch, outcome: Outcome) -> None:
        rolled = result_of(outcome, pools.total(self.gamble.pool))
        quality = self.gamble.quality(shifted(rolled, self.gamble.shift))
        text = f"The occultist has quality {quality}."
        _tell_roll(m, self.seat, self.gamble, outcome, self.purpose(m), text)
        work = replace(self.gamble, pool=(("Quality", quality),), hired=False, shift=0)
        m.push(Risk(self.seat, work))


def _tell_roll(
    m: BladesMatch, seat: str, gamble: Gamble, faces: Outcome, what: str, text: str
) -> None:
    m.tell(
        "way_dice",
        seat=seat,
        who=name_of(m, seat),
        pool=gamble.pool,
        faces=faces,
        result=result_of(faces, pools.total(gamble.pool)),
        what=what,
        text=text,
    )
