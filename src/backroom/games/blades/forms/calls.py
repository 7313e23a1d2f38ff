"""The GM's calls: on an attempt, and on a danger that comes from nowhere."""

from collections.abc import Iterator

from msgspec.structs import replace

from backroom.engine import Field, Form, Values, awaits_real_dice
from backroom.games.blades import words
from backroom.games.blades.content.sheets import ATTRIBUTES
from backroom.games.blades.dice import EFFECT_LEVELS, STANDARD
from backroom.games.blades.forms.offers import NONE, Offer, choice, clock_field, flag, who, worded
from backroom.games.blades.forms.play import refuse_if_abandoned, trouble_field
from backroom.games.blades.rules import blows, gm, penalties, pools, quality
from backroom.games.blades.rules.blows import Blow
from backroom.games.blades.rules.danger import Strike
from backroom.games.blades.rules.prepare import Prepare, Resume
from backroom.games.blades.state import GM, HEAT, BladesMatch, Call, Danger, Edge, attempt_of

_SIZES = (
    (NONE, "Plays no part"),
    ("+3", "Ours outclasses theirs"),
    ("+2", "Ours overwhelms theirs"),
    ("+1", "Ours is larger"),
    ("0", "Even"),
    ("-1", "Theirs is larger"),
    ("-2", "Theirs overwhelms ours"),
    ("-3", "Theirs outclasses ours"),
)
_USUALLY = {  # by the option `resisting`
    "reduces": "Reduces harm or a complication, avoids the rest",
    "avoids": "Reduces harm, avoids the rest",
}


def offers(m: BladesMatch, seat: str) -> Iterator[Offer]:
    if seat != GM:
        return
    if isinstance(m.step, gm.Judge):
        yield Form("call", "Make the call", _call_fields(m)), _call
    elif _revisable(m):
        yield Form("call", "Change the call", _call_fields(m)), _call
    if (crew := m.state.crew()) and not awaits_real_dice(m):
        edge = Edge(next(iter(m.pack.effect_by_key)))
        usual = Danger("Trouble", "harm", edge, "prowess", severity=2)
        fields = [who(m, crew), *danger_fields(m, usual, own=False)]
        if not m.options.srd:
            fields += [flag("background", "Background applies"), *_scale_fields(edge)]
        yield Form("danger", "Inflict a danger", tuple(fields), "They may resist it."), _inflict


def _revisable(m: BladesMatch) -> bool:
    """Until the first dice of this call are thrown."""
    step = m.step
    return isinstance(step, Prepare) and step.blow is None and attempt_of(m).result is None


def _effects(m: BladesMatch) -> list[tuple[str, str]]:
    return [(key, effect.name) for key, effect in m.pack.effect_by_key.items()]


def _call_fields(m: BladesMatch) -> tuple[Field, ...]:
    usual, secrets, attempt = gm.usual_call(m), m.state.secrets, attempt_of(m)
    assert usual.danger is not None
    position = "safe" if attempt.call and not attempt.call.danger else usual.position
    fields = [choice("position", "Position", worded(gm.positions(m)), position)]
    if m.options.srd:
        level, items = EFFECT_LEVELS[usual.level], quality.compared(m, attempt.seat)
        fields.append(choice("level", "Effect", worded(EFFECT_LEVELS), level, items))
    else:
        fields.append(choice("effect", "Effect", _effects(m), usual.edge.effect))
    if attempt.purpose == "act":
        fields.append(
            clock_field(m, "clock", "Success ticks", usual.clock or secrets.goal, hidden=True)
        )
    fields += danger_fields(m, usual.danger, own=True, by_position=True)
    if m.options.srd:
        marked = {harm.level for harm in m.state.sheets[attempt.seat].harm}
        eased = penalties.eased(m, attempt.seat)
        for harm in sorted(marked & {1 + eased, 2 + eased}):
            fields.append(
                flag(f"harm_{harm}", f"Level {harm} harm applies", harm in usual.hindered)
            )
        return tuple(fields)
    return (
        *fields,
        flag("tough", "Veteran, elite or well-prepared opposition", usual.tough),
        flag("potent", "Opposition potent against this effect", usual.edge.potent),
        flag("background", "Background applies", usual.edge.background),
        flag("item", "A fine item helps the effect", usual.edge.item),
        flag("hindered", "A lasting effect hinders", bool(usual.hindered)),
        *_scale_fields(usual.edge),
    )


def _scale_fields(edge: Edge) -> list[Field]:
    size = NONE if edge.size is None else f"{edge.size:+}" if edge.size else "0"
    return [
        choice("size", "Scale", _SIZES, size, "Before any hired gang, which adds one size."),
        flag("size_hinders", "Being larger is a hindrance", edge.size_hinders),
    ]


def danger_fields(
    m: BladesMatch, usual: Danger, *, own: bool, by_position: bool = False
) -> list[Field]:
    """The attempt's `own` danger has more kinds than one from nowhere, and can tick in secret."""
    srd, hidden = m.options.srd, m.state.secrets.danger if own else None
    kinds = ["harm", "complication", "position", *["opportunity", "reduced"] * (srd and own)]
    severities = [("0", "As the position")] * by_position + list(words.SEVERITIES)
    fields = [
        Field("danger", "The danger", "name", default=usual.name),
        choice("kind", "It is", [(x, words.danger_kind(x, srd=srd)) for x in kinds], usual.kind),
        choice("severity", "Severity", severities, str(usual.severity)),
        trouble_field(m, "danger_clock", "A complication ticks", usual.clock or hidden, hidden=own),
    ]
    if srd:
        resisting = "avoids" if usual.avoidable else "reduces"
        if usual.avoidable == blows.usually_avoided(m, usual.kind):
            resisting = "usual"
        ways = {
            "usual": _USUALLY[m.options.resisting],
            "reduces": "Reduces it",
            "avoids": "Avoids it",
        }
        return [
            *fields,
            choice("resist", "Resisted with", worded(ATTRIBUTES), usual.attribute),
            choice("resisting", "Resisting", ways.items(), resisting),
        ]
    return [
        *fields,
        choice("resist", "Resisted with", _effects(m), usual.edge.effect),
        flag("resist_item", "A fine item helps to resist", usual.edge.item),
        flag("resist_potent", "Opposition potent in this danger", usual.edge.potent),
    ]


def _public(m: BladesMatch, clock: str) -> str | None:
    return clock if clock in m.state.clocks or clock == HEAT else None


def _hidden(m: BladesMatch, clock: str) -> str | None:
    return clock if clock in m.state.secrets.clocks else None


def hidden_danger(m: BladesMatch, values: Values) -> str | None:
    return _hidden(m, values["danger_clock"]) if values["kind"] == "complication" else None


def read_danger(m: BladesMatch, values: Values, edge: Edge) -> Danger:
    """Background and scale come from `edge`, since they count on every roll (B16, B19)."""
    kind, resisting = values["kind"], values.get("resisting", "usual")
    if m.options.srd:
        attribute = values["resist"]
    else:
        attribute = m.pack.effect_by_key[values["resist"]].attribute
        item, potent = values["resist_item"], values["resist_potent"]
        edge = replace(edge, effect=values["resist"], item=item, potent=potent)
    clock = _public(m, values["danger_clock"]) if kind == "complication" else None
    avoidable = blows.usually_avoided(m, kind) if resisting == "usual" else resisting == "avoids"
    return Danger(
        values["danger"], kind, edge, attribute, int(values["severity"]), clock, avoidable
    )


def _read_edge(values: Values, effect: str) -> Edge:
    size = values.get("size", NONE)
    return Edge(
        values.get("effect", effect),
        values.get("background", False),
        values.get("item", False),
        values.get("potent", False),
        None if size == NONE else int(size),
        values.get("size_hinders", False),
    )


def _call(m: BladesMatch, seat: str, values: Values) -> None:
    s, attempt, usual = m.state, attempt_of(m), gm.usual_call(m)
    edge, safe = _read_edge(values, usual.edge.effect), values["position"] == "safe"
    clock = values.get("clock", NONE)
    if not attempt.rolled:
        refuse_if_abandoned(m, attempt, _public(m, clock))
    hindered = [level for level in (1, 2, 3) if values.get(f"harm_{level}")]
    call = Call(
        "controlled" if safe else values["position"],
        None if safe else read_danger(m, values, edge),
        edge,
        EFFECT_LEVELS.index(values["level"]) if "level" in values else STANDARD,
        values.get("tough", False),
        (1,) if values.get("hindered") else tuple(hindered),
        _public(m, clock),
    )
    s.secrets = replace(s.secrets, goal=_hidden(m, clock), danger=hidden_danger(m, values))
    before = m.stack.pop()
    if not isinstance(before, Prepare):
        gm.rule(m, call)
        return
    gm.rule(m, call, before.revision + 1)
    if isinstance(after := m.step, Prepare) and after.roll == before.roll:
        extras = before.extras
        if m.options.call_clears:
            extras = pools.Extras(
                extras.helper, extras.asked, extras.bargain, adjustments=extras.adjustments
            )
        m.stack[-1] = after.keeping(m, extras)


def _inflict(m: BladesMatch, seat: str, values: Values) -> None:
    edge = _read_edge(values, next(iter(m.pack.effect_by_key)))
    m.push(Strike(Blow(values["who"], read_danger(m, values, edge))), Resume())
