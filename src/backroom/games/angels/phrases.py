"""The words of each event, quantity and verb, from which the grammar makes rules text.

They speak to a hero as "you". `wording` turns that into "it" for an enemy, an ally or an object.
"""

from backroom.engine import listed, plural
from backroom.engine.grammar import so_many
from backroom.games.angels.content.effects import Count, Effect, Rule

IT = "it"  # stands for `you` in the keys of a rule that is only to be worded
_ONE = {"heroes": "hero", "enemies": "enemy", "allies": "ally", "objects": "object"}
_ANY = {"heroes": "a hero", "enemies": "an enemy", "allies": "an ally", "anyone": "any figure"}


def mid_sentence(name: str) -> str:
    return f"the {name[4:]}" if name.startswith("The ") else name


def _where(at: str | None, within: int | None) -> str:
    return (f" in {mid_sentence(at)}" if at else "") + f" within {within}" * bool(within)


def event(rule: Rule) -> str:
    if rule.on == "stage_begins":
        return "as a stage begins"
    if rule.on == "round_begins":
        return "as each round after the first begins"
    you, own = rule.who == "you", rule.who in ("you", IT)
    where = _where(None if rule.on == "enters" else rule.at, rule.within)
    if rule.on == "opened":
        what = f"{rule.named or 'a door or an object'}{where}"
        return f"when you open {what}" if you else f"when {IT if own else what} is opened"
    who = f"{rule.who if own else rule.named or _ANY[rule.who or 'heroes']}"
    if rule.on in ("turn_begins", "turn_ends"):
        whose = "your" if you else "its" if own else f"{who}’s"
        return f"as {whose} turn {rule.on.removeprefix('turn_')}{where}"
    s, be = "s" * (not you), "are" if you else "is"
    deed = {
        "enters": f"enter{s} {mid_sentence(rule.at or 'a place')}",
        "attacks": f"attack{s}",
        "attacked": f"{be} attacked",
        "defeated": "go down" if you else f"{be} defeated",
    }[rule.on]
    return f"when {who} {deed}{where}"


def _has(what: Count) -> str:
    return {"you": "you have", IT: "it has"}.get(what.of or "you", "the target has")


def _stat(what: Count) -> tuple[str, str]:
    """Its name for one, and for several."""
    name = what.named if what.count == "status" else what.count
    return {"shields": ("shield", "shields"), "wounds": ("damage", "damage")}.get(
        what.count, (str(name), str(name))
    )


def each(what: Count) -> str:
    if what.count in _ONE:
        return f"{what.named or _ONE[what.count]}{_where(what.at, what.within)}"
    return {
        "missing": f"{what.named or 'hero'} not{_where(what.at, None) or ' at its place'}",
        "team": "hero in the team",
        "turns": "turn left",
        "flag": f"flag “{what.named}”",
    }.get(what.count) or f"{_stat(what)[0]} that {_has(what)}"


def has(what: Count, many: str) -> str:
    be = "is" if many == "no" or many.endswith(" 1") else "are"
    if what.count in _ONE:
        one = what.named or _ONE[what.count]
        several = what.count + f" named {what.named}" * bool(what.named)
        counted = f"{many} {one if be == 'is' else several}"
        return f"{counted} {be}{_where(what.at, what.within) or ' on the map'}"
    if what.count == "missing":
        who = what.named or ("hero" if be == "is" else "heroes")
        return f"{many} {who} {be} missing from {mid_sentence(what.at or 'its place')}"
    if what.count == "team":
        return f"the team has {so_many(many, 'hero', 'heroes')}"
    if what.count == "turns":
        return f"the turn track has {so_many(many, 'turn')} left"
    if what.count == "flag":
        return f"“{what.named}” is {'not ' * (many == 'no')}so"
    return f"{_has(what)} {so_many(many, *_stat(what))}"


def _whom(effect: Effect) -> str:
    if effect.to in (None, "target"):
        return "the target"
    if effect.to in ("you", IT):
        return str(effect.to)
    kind = effect.named or _ONE.get(effect.to or "", "figure")
    which = {"nearest": "the nearest", "weakest": "the most damaged"}.get(effect.pick or "", "each")
    return f"{which} {kind}{_where(None if effect.do == 'advance' else effect.at, effect.within)}"


def _on_figures(effect: Effect, n: int) -> str | None:
    who, s, size = _whom(effect), "s" * (effect.to != "you"), abs(n)
    gains, squares = f"{who} {'gain' if n > 0 else 'lose'}{s}", plural(n, "square")
    focus = f" and {effect.with_focus} focus" * bool(effect.with_focus)
    blast = ", also hitting enemies beside it" * effect.blast
    return {
        "move": f"{who} may move {n}",
        "attack": f"attack {who} for {n}{', unblockable' * effect.unblockable}{blast}",
        "damage": f"{who} take{s} {n}{' unblockable' * effect.unblockable} damage",
        "heal": f"{who} heal{s} {n}",
        "shield": f"{gains} {plural(size, 'shield')}{focus}",
        "focus": f"{gains} {size} focus",
        "rest": f"{who} Rest{s}" + f" {n} times" * (n != 1),
        "stun": f"{who} misses its next activation",
        "push": f"push {who} back {squares}",
        "pull": f"pull {who} nearer by {squares}",
        "give": f"{gains} {size} {effect.status}",
        "advance": f"{who} walk{s} {squares} towards {mid_sentence(effect.at or '')}",
        "activate": f"{who} acts at once",
    }.get(effect.do)


def _placed(effect: Effect) -> str:
    pieces = [(x.name or f"a {x.kind}", x.at) for x in effect.objects]
    pieces += [(f"{x.name or x.kind} ({x.colour})", x.at) for x in effect.enemies]
    pieces += [(x.name, x.at) for x in effect.allies]
    return f"place {listed(f'{name} at {at}' for name, at in pieces)}"


def verb(effect: Effect, n: int) -> str:
    if words := _on_figures(effect, n):
        return words
    name = effect.named
    match effect.do:
        case "interact":
            near = f"the nearest door or object within {effect.within or 1}"
            return f"draw {plural(n, 'token')} for {near}"
        case "summon":
            where = f"at {mid_sentence(effect.at)}" if effect.at else "close by"
            colour = f"{effect.colour} " * bool(effect.colour)
            return f"summon {n} {colour}{name} {where}"
        case "place":
            return _placed(effect)
        case "remove":
            return f"remove {name}"
        case "flag":
            return f"“{name}” is {'now' if n > 0 else 'no longer'} so"
        case "say":
            return f"“{' '.join(effect.lines)}”"
        case "behaviour":
            changes = [f"the enemies follow {name}"] * bool(name)
            return listed(changes + [f"{effect.first} acts next"] * bool(effect.first))
        case "turns":
            return f"the team {'gains' if n > 0 else 'loses'} {plural(abs(n), 'turn')}"
        case "lose":
            return "the mission fails"
    return f"spend {f'{n} focus' if effect.do == 'spend_focus' else plural(n, 'shield')}"
