"""Phrases that the rules and the view share. A card's text is made from what it does."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from backroom.engine import as_sentence, grammar, listed, plural
from backroom.games.angels import phrases, terms
from backroom.games.angels.content.behaviour import Line
from backroom.games.angels.content.campaign import EnemyKind
from backroom.games.angels.content.cards import (
    NEEDS_ANOTHER,
    SLOTS,
    Boost,
    Card,
    Damage,
    Modifiers,
    Part,
    Scar,
    Status,
    Verb,
)
from backroom.games.angels.content.effects import (
    Effect,
    Flagged,
    Holder,
    Rule,
    Tests,
    of_whom,
    settled,
)
from backroom.games.angels.phrases import mid_sentence as mid_sentence
from backroom.games.angels.reasons import PRIORITIES
from backroom.games.angels.state import TOKENS, AngelsMatch, Tokens, board_of

T = TypeVar("T")

NOT_YOURS = "That hero is another player’s."
FIXED = "It cannot be pushed or pulled."
_WHOM = {
    "nearest": "the nearest hero",
    "second_nearest": "the second nearest hero",
    "farthest": "the farthest hero",
    "last_to_act": "the last hero to act",
    "all": "every hero in range",
}
_OTHER_PARTY = {"attacks": "the target", "attacked": "the attacker", "opened": "that hero"}
_THAT = {"heroes": "that hero", "enemies": "that enemy", "allies": "that ally"}
_NOUNS = {
    "move": "move",
    "attack": "attack",
    "interact": "draw",
    "shield": "shields",
    "focus": "focus",
    "heal": "healing",
    "rest": "Rest",
    "lead": "other hero’s move",
    "push": "push",
    "stun": "stun",
    "pull": "pull",
    "target": "target",
}


def sentence(clause: str) -> str:
    """A quotation that ends it has the full stop."""
    return re.sub(r"(?<=[.!?]”)\.$", "", as_sentence(clause))


def _of_it(what: T) -> T:
    """A rule, an effect or a count with "it" for "you", all the way down."""
    changes: dict[str, Any] = {}
    for key in ("who", "to", "of"):
        if getattr(what, key, None) == "you":
            changes[key] = phrases.IT
    for key in ("effects", "options", "also", "otherwise", "if_", "if_any"):
        if inside := getattr(what, key, ()):
            changes[key] = tuple(map(_of_it, inside))
    if per := getattr(what, "per", None):
        changes["per"] = _of_it(per)
    return replace(what, **changes)  # type: ignore[type-var]


def effects(several: Sequence[Effect], *, it: bool = False) -> str:
    """A clause, for effects whose `to` is filled in. With `it` they are not a hero's."""
    return grammar.effects_text(terms.TERMS, [*map(_of_it, several)] if it else several)


def conditions(what: Any) -> str:
    """What follows "if", for a goal or a behaviour line."""
    tests = Tests(*(tuple(map(_of_it, of_whom(x, "you"))) for x in (what.if_, what.if_any)))
    return grammar.conditions_text(terms.TERMS, tests)


def rules(several: Sequence[Rule], *, it: bool = False, hidden: bool = False) -> list[str]:
    """A sentence for each rule that is shown, or with `hidden` for each. They are `settled`."""
    shown = [_of_it(x) if it else x for x in several if hidden or not x.hidden]
    texts = [grammar.rule_text(terms.TERMS, x).replace("the target", _target(x)) for x in shown]
    return [*map(sentence, texts)]


def _target(rule: Rule) -> str:
    if rule.on in _OTHER_PARTY:
        return _OTHER_PARTY[rule.on]
    return rule.named or _THAT.get(rule.who or "", "that figure")


def kind(what: EnemyKind, *, hidden: bool = False) -> list[str]:
    """What an enemy does besides following the behaviour card."""
    own = [f"Ignores the behaviour card. {' '.join(map(line, what.lines))}"] if what.lines else []
    return own + rules(settled(what.rules, "figure"), it=True, hidden=hidden)


def own_rules(
    several: tuple[Rule, ...], holder: Holder = "figure", *, it: bool = False
) -> list[str]:
    """`rules`, for those of an entry as the pack wrote them."""
    return rules(settled(several, holder), it=it)


def part(what: Part, amount: int | None = None, reach: int | None = None) -> str:
    """A number in [brackets] is one that dice can raise. `amount` and `reach` are those in play."""
    number = what.amount if amount is None else amount
    n = f"[{number}]" if what.brackets and amount is None else str(number)
    reach, s = reach or max(what.range, int(what.do in NEEDS_ANOTHER)), "s" * (number != 1)
    hero = f"A hero within {reach}" if reach else "You"
    gains = f"{hero} gain{'s' * bool(reach)}"
    text = {
        "move": f"Move {n}",
        "attack": f"Attack {n} at range {reach}",
        "interact": f"Draw {n} token{s} for a door or object within {reach}",
        "shield": f"{gains} {n} shield{s}",
        "focus": f"{gains} {n} focus",
        "heal": f"{hero} remove{'s' * bool(reach)} {n} damage card{s}"
        + ", and gets up if down" * bool(reach),
        "rest": f"{hero} Rest{'s' * bool(reach)} {n} time{s}",
        "lead": f"Another hero within {reach} may move {n}",
        "push": f"Push an enemy within {reach} back {n} square{s}",
        "stun": f"An enemy within {reach} misses its next activation",
        "pull": f"Pull an enemy within {reach} up to {n} square{s} nearer",
        "target": f"Target an enemy within {reach}",
    }[what.do]
    blast = ", also hitting enemies beside the target" * what.blast
    then = f" {sentence(f'then {effects(what.afterwards)}')}" if what.effects else ""
    return f"{text}{', unblockable' * what.unblockable}{blast}.{then}"


def _changes(what: Modifiers) -> Iterator[str]:
    for name, noun in (("move", "movement"), ("attack", "to attacks"), ("range", "range")):
        if by := getattr(what, name):
            yield f"{by:+} {noun}"
    if what.interact:
        yield f"{what.interact:+} token{'s' * (abs(what.interact) != 1)} drawn"
    if what.dice:
        yield f"{what.dice:+} {'die' if abs(what.dice) == 1 else 'dice'}"
    if what.armor > 0:
        yield f"{what.armor} armour ({what.armor} less damage per hit)"
    elif what.armor:
        yield f"take {-what.armor} more damage per hit"
    if what.shields:
        yield f"{what.shields:+} shield{'s' * (abs(what.shields) != 1)} each turn"
    if what.focus:
        yield f"{what.focus:+} focus each turn"
    for name, text in (
        ("no_rerolls", "no rerolls"),
        ("no_boosts", "no boosts"),
        ("no_shields", "no gaining shields"),
    ):
        if getattr(what, name):
            yield text


def modifiers(what: Modifiers) -> str:
    return ", ".join(_changes(what)).replace("-", "−") or "no drawback but the slot"


def scar(what: Scar) -> str:
    parts = [plural(what.fewer_shields, "fewer shield")] * bool(what.fewer_shields)
    parts += [f"{what.less_focus} less focus"] * bool(what.less_focus)
    changes = ", ".join([*parts, *_changes(what.drawback)]).replace("-", "−")
    return _with_rules(changes, what.rules) or "nothing but the memory"


def damage(what: Damage) -> str:
    if not what.rules:
        return modifiers(what.drawback)
    return _with_rules(", ".join(_changes(what.drawback)).replace("-", "−"), what.rules)


def status(what: Status, *, it: bool = False) -> str:
    changes = [f"For a hero: {modifiers(what.ongoing)}."] if what.ongoing else []
    return " ".join([*changes, *own_rules(what.rules, it=it)])


def _with_rules(changes: str, several: tuple[Rule, ...]) -> str:
    """It has no full stop of its own."""
    return ". ".join(filter(None, [changes, *(x.removesuffix(".") for x in own_rules(several))]))


def boost(what: Boost, parts: Sequence[Part]) -> str:
    """A boost's text. It improves the card's first part, which it names where that is not plain."""
    said = []
    if parts:
        first, others = parts[0].do, [each.do for each in parts[1:]]
        which = f" for the {'first ' * (first in others)}{_NOUNS[first]}"
        if what.amount and (more := _more(first, what.amount)):
            said.append(more + which * (first in others))
        if what.range and first != "move":
            said.append(f"+{what.range} range" + which * bool(others))
        if what.unblockable and first == "attack":
            said.append("Ignores shields" + which * (first in others))
    said += [f"Roll {what.dice} more {'die' if what.dice == 1 else 'dice'}"] * bool(what.dice)
    if what.also:
        also = part(what.also)
        said.append(f"Then {also[0].lower()}{also[1:-1]}")
    return " ".join(f"{each}." for each in said) or "No effect."


def _more(verb: Verb, n: int) -> str | None:
    return {
        "move": f"Move {n} further",
        "attack": f"+{n} damage",
        "interact": f"Draw {plural(n, 'more token')}",
        "shield": plural(n, "more shield"),
        "focus": f"{n} more focus",
        "heal": f"Remove {plural(n, 'more damage card')}",
        "rest": plural(n, "more Rest"),
        "lead": f"The other hero may move {n} further",
        "push": f"Push {plural(n, 'square')} further",
        "pull": f"Pull {plural(n, 'square')} further",
    }.get(verb)


def card(what: Card) -> str:
    parts = [part(each) for each in what.parts]
    if what.effects:
        parts.append(sentence("then " * bool(parts) + effects(what.afterwards)))
    if what.ongoing:
        whose = ", for every hero" * what.ongoing.team
        parts.append(f"While on the track{whose}: {modifiers(what.ongoing)}.")
    parts += [f"While on the track, {x[0].lower()}{x[1:]}" for x in own_rules(what.rules)]
    return " ".join(parts)


def line(what: Line) -> str:
    """The text of a behaviour line, whose numbers are changes to each enemy's own."""
    then = effects(what.afterwards, it=True)
    text = sentence(then) if what.do == "act" else _deed(what)
    if then and what.do != "act":
        text += f" {sentence(f'then {then}')}"
    if tests := conditions(what):
        text = f"If {tests}: {text[0].lower()}{text[1:]}"
    return f"{listed(what.only)} only: " * bool(what.only) + text


def _deed(what: Line) -> str:
    whom = _WHOM.get(what.target, f"the hero with the {PRIORITIES[what.target]}")
    if what.among == "allies":
        whom = f"an ally, or with none {whom}"
    elif what.among == "heroes":
        whom += ", never an ally"
    if what.do in ("open", "scatter"):
        deed = "Open a door" if what.do == "open" else "Scatter the tokens of an object"
        return f"{deed} within {max(1, what.range)}."
    if what.do == "jam":
        return f"Take {max(1, what.damage)} focus from {whom}."
    steps = "step" if abs(what.steps) == 1 else "steps"
    numbers = ((what.steps, steps), (what.range, "range"), (what.damage, "damage"))
    changes = [f"{by:+} {name}" for by, name in numbers if by]
    extra = ", ".join(changes + ["unblockable"] * what.unblockable).replace("-", "−")
    return (
        f"{'Move towards' if what.do == 'move' else 'Attack'} {whom}{f' ({extra})' * bool(extra)}."
    )


def tokens(counts: Tokens) -> str:
    return (
        " and ".join(f"{n} {name}" for n, name in zip(counts, TOKENS, strict=True) if n)
        or "nothing"
    )


def thing(name: str) -> str:
    """An object or a door within a sentence. One with no name of its own is "the door"."""
    return f"the {name.lower()}" if name in ("Door", "Console", "Crate", "Barrel") else name


def from_key(key: str) -> str:
    """A readable name made from a key, for when the pack's entry is not available."""
    return " ".join(word.capitalize() for word in key.split("_"))


def slots(cooldown: int) -> str:
    return f"slot {SLOTS}" if cooldown == SLOTS else f"a slot from {cooldown} to {SLOTS}"


def figure(key: str, name: str) -> str:
    """An enemy by its kind and its base: "Drone (red 2)"."""
    return f"{name} ({key.replace('-', ' ')})"


def any_figure(key: str, name: str) -> str:
    return figure(key, name) if key.startswith(("red-", "yellow-", "orange-")) else name


def piece(m: AngelsMatch, key: str) -> str:
    """An enemy, a thing or a hero, told apart from others of its name."""
    s, names = m.state, board_of(m).names
    if key in s.enemies:
        return figure(key, s.enemies[key].name)
    if (x := s.things.get(key)) is None:
        return (s.heroes.get(key) or s.allies[key]).name
    if x.beyond is None:
        return f"{thing(x.name)} at {names[x.at]}"
    return f"{thing(x.name)} between {names[x.at]} and {names[x.beyond]}"


def proviso(what: Flagged) -> str:
    """Empty if it has neither `when` nor `unless`."""
    parts = [f"with the flag “{what.when}”"] * bool(what.when)
    return " and ".join(parts + [f"without the flag “{what.unless}”"] * bool(what.unless))
