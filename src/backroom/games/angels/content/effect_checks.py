"""The checks of one effect, count or rule: that it has the keys that it needs, and no others."""

from collections.abc import Iterator

from backroom.engine import Place, Problem, check_known
from backroom.games.angels.content.campaign import Campaign
from backroom.games.angels.content.effects import (
    FOR_ALL,
    OF_A_FIGURE,
    ON_FIGURES,
    Condition,
    Count,
    Effect,
    Holder,
    Rule,
)

_NARROWING = ("named", "at", "within", "pick")
_PIECES = ("objects", "enemies", "allies")
_OWN_KEYS = {
    "attack": ("unblockable", "blast"),
    "interact": ("within",),
    "damage": ("unblockable",),
    "shield": ("with_focus",),
    "give": ("status",),
    "advance": ("at",),
    "summon": ("named", "at", "colour"),
    "place": _PIECES,
    "remove": ("named",),
    "flag": ("named",),
    "say": ("lines",),
    "behaviour": ("named", "first"),
}
_NEED_NONE = dict.fromkeys(("attack", "interact", "damage", "shield"), ())
_NEEDS = _OWN_KEYS | _NEED_NONE | {"summon": ("named",)}  # one of these
_KEYS = dict.fromkeys(("to", *_NARROWING, *(key for keys in _OWN_KEYS.values() for key in keys)))
_MAY_BE_NEGATIVE = ("shield", "focus", "give", "flag", "turns")
_GROUPS = ("heroes", "enemies", "allies", "objects")


def of_effect(pack: Campaign, effect: Effect, at: Place) -> Iterator[Problem]:
    verb, allowed = effect.do, _OWN_KEYS.get(effect.do, ())
    if verb in ON_FIGURES:
        group = effect.to not in (None, "you", "target") or (verb, effect.to) == ("activate", None)
        allowed += ("to", *_NARROWING * group)
    for key in _KEYS:
        if getattr(effect, key) and key not in allowed:
            if verb in ON_FIGURES and key in _NARROWING:
                yield at, f"`{key}` narrows a group. Add one, such as `to: enemies`."
            else:
                yield at, f"`{verb}` takes no `{key}`."
    if (needs := _NEEDS.get(verb)) and not any(getattr(effect, key) for key in needs):
        yield at, f"`{verb}` needs {' or '.join(f'`{key}`' for key in needs)}."
    if effect.count == 0 or (effect.count < 0 and verb not in _MAY_BE_NEGATIVE):
        other = "other than 0" if verb in _MAY_BE_NEGATIVE else "of 1 or more"
        yield at, f"`{verb}` takes a `count` {other}."
    yield from check_known(at, "status", effect.status, pack.statuses)
    if verb == "summon":
        yield from check_known(at, "kind of enemy", effect.named, pack.enemies)
    if verb == "behaviour":
        yield from check_known(at, "behaviour card", effect.named, pack.behaviours)


def of_count(pack: Campaign, count: Count | Condition, at: Place) -> Iterator[Problem]:
    what = count.count
    allowed = {
        "of": what in OF_A_FIGURE,
        "named": what in (*_GROUPS, "missing", "flag", "status"),
        "at": what in (*_GROUPS, "missing"),
        "within": what in _GROUPS,
    }
    for key in (key for key, fits in allowed.items() if getattr(count, key) and not fits):
        yield at, f"A count of `{what}` takes no `{key}`."
    if what in ("flag", "status") and not count.named:
        yield at, f"Say which {what}, with `named`."
    if what == "missing" and not (count.at or count.named):
        yield at, "`missing` needs a place for heroes to be `at`, or an ally that is `named`."
    if what == "status":
        yield from check_known(at, "status", count.named, pack.statuses)


def of_rule(rule: Rule, holder: Holder, at: Place) -> Iterator[Problem]:
    """The rule has its defaults filled in."""
    if rule.on == "enters" and not rule.at:
        yield at, "Say which place is entered, with `at`."
    if rule.on in FOR_ALL and (rule.named or rule.within):
        yield at, f"`{rule.on}` is about no figure, so it takes no `named` or `within`."
    if holder == "scene" and (rule.who == "you" or rule.within):
        yield at, "A place, stage or mission is no figure, so its rule has no `you` or `within`."


def of_ownerless(effect: Effect, at: Place, *, targeted: bool) -> Iterator[Problem]:
    """An effect of a place, stage, mission or happening, with its `to` filled in."""
    if effect.to == "you":
        yield at, "There is no `you` here. Use `to: target`, or a group such as `to: heroes`."
    elif effect.do in ("attack", "interact"):
        instead = "damage" if effect.do == "attack" else "remove"
        yield at, f"There is no figure here to {effect.do}. Try `{instead}`."
    elif targeted:
        if effect.do in ("push", "pull") and effect.to == "target":
            yield at, f"There is no figure here to {effect.do} from. Try `advance`."
    elif effect.to == "target" or effect.within or effect.do in ("push", "pull"):
        yield at, "This is about no figure, so it has no `target` and nothing to measure from."
    elif effect.do == "summon" and not effect.at:
        yield at, "Say where they appear, with `at`."
