"""A danger that is coming true, and how hard it hits."""

import msgspec
from msgspec.structs import replace

from backroom.engine import plural
from backroom.games.blades import words
from backroom.games.blades.content.rule_types import RuleEffect
from backroom.games.blades.content.score import DangerKind
from backroom.games.blades.content.sheets import Harm
from backroom.games.blades.dice import POSITIONS
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.extras import Adjustment
from backroom.games.blades.state import GOAL, HEAT, BladesMatch, Danger, attempt_of, call_of

WORST = 4


class Blow(msgspec.Struct, frozen=True, gc=False):
    """`seat` faces it. `actor` brought it on, if it comes from the attempt in progress."""

    seat: str
    danger: Danger  # with its severity settled
    actor: str | None = None
    greater: bool = False  # from a desperate 1-3, and so harder to resist (B7)
    resisted: bool = False
    protected: bool = False
    asked: tuple[str, ...] = ()
    failed: bool = False  # from a roll that did not succeed
    alone: bool = False  # nobody can protect, and no armor is worn
    using: tuple[str, ...] = ()  # the keys of the grants chosen for the roll to resist
    adjustments: tuple[Adjustment, ...] = ()

    def lessened(self) -> "Blow":
        """One level less. What has no levels is gone."""
        danger = self.danger
        graded = danger.kind == "harm" or (danger.kind == "complication" and not danger.avoidable)
        return self.at(danger.severity - 1 if graded else 0)

    def after_resisting(self) -> "Blow":
        return replace(self.at(0) if self.danger.avoidable else self.lessened(), resisted=True)

    def at(self, severity: int) -> "Blow":
        return replace(self, danger=replace(self.danger, severity=severity))


def usually_avoided(m: BladesMatch, kind: DangerKind) -> bool:
    """Whether resisting avoids this kind of danger, unless the GM says otherwise (S4)."""
    return m.options.resisting == "avoids" if kind == "complication" else kind != "harm"


def severity_of(danger: Danger, position: str, risks: int = 0) -> int:
    """As called; or 1, 2 or 3 by position, and more for each bigger risk beyond (B10, S2).

    Heat rises more slowly: only a serious complication is worth 2 (S13).
    """
    usual = min(POSITIONS.index(position) + 1 + risks, WORST)
    return danger.severity or (max(1, usual - 1) if danger.clock == HEAT else usual)


def from_attempt(m: BladesMatch, *, succeeded: bool, greater: bool = False) -> list[Blow]:
    """Harm falls on everyone who rolled, and anything else once, on the leader (S6)."""
    attempt, danger = attempt_of(m), call_of(m).danger
    assert danger is not None
    danger = settled(m, danger, attempt.position, succeeded=succeeded)
    blows = [Blow(attempt.seat, danger, attempt.seat, greater, failed=not succeeded)]
    if attempt.group and danger.kind == "harm":
        blows += [replace(blows[0], seat=seat) for seat in attempt.group]
    return blows


def settled(m: BladesMatch, danger: Danger, position: str, *, succeeded: bool) -> Danger:
    """The attempt's danger, with the kind and severity that it has after such a roll."""
    attempt = attempt_of(m)
    kind = _fitting(danger.kind, position, succeeded) if m.options.srd else danger.kind
    if kind == "reduced" and attempt.purpose == "setup":
        kind = "complication"
    return replace(danger, kind=kind, severity=severity_of(danger, position, attempt.risks))


def _fitting(kind: DangerKind, position: str, succeeded: bool) -> DangerKind:
    """The final edition lists which consequences each result can have (S3)."""
    if kind == "position" and position == "desperate":
        kind = "reduced"
    if kind in ("reduced", "opportunity"):
        return "reduced" if succeeded else "opportunity"
    return kind


def harm_level(m: BladesMatch, severity: int) -> int:
    """On the quick-start sheet a risky roll's danger is the least, so it has the least level."""
    return severity if m.options.srd else max(1, severity - 1)


def as_effect(m: BladesMatch, blow: Blow) -> RuleEffect | None:
    """What a blow stands for in the grammar. Reduced effect only changes the roll at hand."""
    what = blow.danger
    match what.kind:
        case "harm":
            level = harm_level(m, what.severity)
            return RuleEffect(do="harm", named=what.name, count=level, hinders=what.attribute)
        case "complication" if what.clock == HEAT:
            return RuleEffect(do="heat", count=what.severity)
        case "complication":
            return RuleEffect(do="tick", named=what.clock, count=what.severity)
        case "position":
            return RuleEffect(do="worsen")
        case "opportunity" if blow.actor:
            return RuleEffect(do="close")
    return None


def strain(m: BladesMatch, blow: Blow) -> int:
    """The stress that a blow costs because it can do nothing more, so no retry is free (B33)."""
    s, what = m.state, blow.danger
    if what.kind == "harm":
        if m.options.srd or not s.sheets[blow.seat].harm:
            return 0
        return bookkeeping.strain(m, blow.seat, Harm(what.name, hinders=what.attribute))
    if m.options.gm or not m.options.setbacks or not s.attempt:
        return 0
    # The final edition has no desperate retry: after any failure, one simply tries again.
    attempt, srd = attempt_of(m), m.options.srd
    if not (blow.failed if srd else attempt.fixed == "desperate"):
        return 0
    if what.kind == "complication":
        spent = what.clock in s.clocks and s.clocks[what.clock].full
    elif what.kind == "position":
        spent = attempt.pressed if srd else blow.seat in s.pressed
    else:
        spent = s.locked(GOAL, attempt.action)
    return bookkeeping.STRAIN * spent


def describe(m: BladesMatch, blow: Blow) -> str:
    """What a blow does if it lands: "level 2 harm"."""
    if stress := strain(m, blow):
        return f"{words.stress(m, blow.seat, stress)}, since this can get no worse"
    return _marks(m, blow)


def _marks(m: BladesMatch, blow: Blow) -> str:
    what, clocks = blow.danger, m.state.clocks
    if what.kind == "harm":
        level = harm_level(m, what.severity)
        if not m.options.srd:
            return _lasting(m, blow.seat, Harm(what.name, level, what.attribute))
        level = bookkeeping.level_with_room(m.state.sheets[blow.seat].harm, level)
        return "fatal harm" if level >= bookkeeping.FATAL else f"level {level} harm"
    if what.kind == "complication" and what.clock == HEAT:
        return f"+{what.severity} heat"
    if what.kind == "complication" and what.clock in clocks:
        return f"{plural(what.severity, 'tick')} on {clocks[what.clock].name}"
    if what.kind == "complication":
        return ("a minor complication", "a complication", "a serious complication")[
            min(what.severity, 3) - 1
        ]
    return {
        "position": "a worse position on the next attempt",
        "opportunity": "this approach is lost",
        "reduced": "one level less effect",
    }[what.kind]


def _lasting(m: BladesMatch, seat: str, new: Harm) -> str:
    marked = m.state.sheets[seat].harm
    if (at := bookkeeping.repeated(marked, new)) is None:
        return f"a lasting {words.harm(new, srd=False)}, with a recovery clock of {new.segments}"
    segments = bookkeeping.worsened(marked[at], new.level).segments
    return f"the same lasting effect again, with a new recovery clock of {segments}"
