"""Phrases that the rules, the forms and the views share."""

from collections.abc import Callable, Iterable, Sequence

from backroom.engine import as_key, grammar, listed, plural
from backroom.games.blades.content.score import Bargain
from backroom.games.blades.content.sheets import Harm
from backroom.games.blades.dice import LEVELS, SEGMENTS, STRESS, signed
from backroom.games.blades.state import GM, HEAT, BladesMatch, Lock, State, Status, name_of

RESULTS = ("1–3", "4/5", "6", "Critical")
A_RESULT = ("a 1–3", "a 4/5", "a 6", "a critical")
PURPOSES = {"act": "Reach a goal", "gather": "Gather information", "setup": "Set up the others"}
SEVERITIES = (("1", "1: minor"), ("2", "2: standard"), ("3", "3: serious"), ("4", "4: the worst"))
STATUSES = {
    "active": "In the scene",
    "out": "Out of the scene",
    "away": "Away",
    "retired": "Retired",
    "dead": "Dead",
}

# Each of these runs from 1-3 to critical.
_QUICK_START = {
    "controlled": (
        "You spot a flaw: back out, or go ahead with a risky roll.",
        "Success with less effect, or a risky roll for all of it.",
        "Success.",
        "Success with more effect, and a chance to follow up.",
    ),
    "risky": (
        "Failure, and the danger strikes. Drop this approach, or make a desperate roll.",
        "Success, but the danger strikes.",
        "Clean success, or overreach: more effect, and the danger too.",
        "Success with more effect.",
    ),
    "desperate": (
        "Failure, and the danger strikes harder. Drop the goal, or risk still more.",
        "Failure, and the danger strikes. Drop this approach, or risk still more.",
        "Success, but the danger strikes.",
        "Clean success.",
    ),
}
_CLEAN = ("Success.", "Success with more effect.")
_FINAL_EDITION = {
    "controlled": (
        "No success yet: back out, or go ahead with a risky roll.",
        "Success with a minor consequence, or back out.",
        *_CLEAN,
    ),
    "risky": ("Failure, with a consequence.", "Success, with a consequence.", *_CLEAN),
    "desperate": (
        "Failure, with a severe consequence.",
        "Success, with a severe consequence.",
        *_CLEAN,
    ),
}
FORTUNES = ("A bad result.", "A mixed result.", "A good result.", "An exceptional result.")
ANSWERS = (
    "One true detail, and much left to learn.",
    "A plain answer that leaves something out.",
    "The full answer, in detail.",
    "The full answer and more, with a further question or two.",
)
EFFECTS = tuple(f"{n} segment{'s' * (n > 1)}." for n in SEGMENTS)
PRICES = tuple(f"{n} stress avoids it." if n else "Avoided, at no cost." for n in STRESS)
LEVEL_NAMES = tuple(level.capitalize() for level in LEVELS)


def outcomes(position: str, *, srd: bool) -> Sequence[str]:
    return (_FINAL_EDITION if srd else _QUICK_START)[position]


def grade(level: int, *, srd: bool) -> str:
    """The name of an answer's level."""
    return (("poor", "limited", "standard", "great") if srd else LEVELS)[level]


def dice(pool: int) -> str:
    return plural(pool, "die", "dice") if pool > 0 else "no dice (the worse of two)"


def waiting(m: BladesMatch, doing: str, joint: str = "and") -> str:
    """The GM is named only when no player is asked."""
    names = [name_of(m, each) for each in m.waiting if each != GM] or ["the GM"]
    return f"Waiting for {listed(names, joint)} to {doing}."


def waiting_to(doing: str, joint: str = "and") -> Callable[..., str]:
    """A step's `waiting_prompt`, where it never varies."""
    return lambda step, m: waiting(m, doing, joint)


def stress(m: BladesMatch, seat: str, amount: int, owed: int = 0) -> str:
    from backroom.games.blades.rules import bookkeeping  # whose steps are worded from here

    breaks = m.state.sheets[seat].stress + owed + amount >= bookkeeping.stress_boxes(m, seat)
    return f"{amount} stress, which brings trauma" if breaks else f"{amount} stress"


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…", "”", '"')) else f"{text}."


def quoted(name: str) -> str:
    """A danger's name may be a whole sentence, so within another it goes in quotes."""
    return f"“{name.removesuffix('.')}”"


def parts(pool: Iterable[Sequence[str | int]]) -> str:
    """`Prowl 2, Background +1`."""
    return ", ".join(f"{x[0]} {x[1]:+}" if n else f"{x[0]} {x[1]}" for n, x in enumerate(pool))


def shifts(moved: Iterable[Sequence[str | int]]) -> str:
    return ", ".join(f"{source} {by:+}" for source, by in moved)


def faces(thrown: Iterable[int], dice: int) -> str:
    return " ".join(map(str, thrown)) + " (no dice, so the worse counts)" * (dice <= 0)


def change(what: str, by: int) -> str:
    """An adjustment: `+1d`."""
    unit = {"dice": "d", "effect": " effect", "result": " result level"}[what]
    return signed(by) + unit


def danger_kind(kind: str, *, srd: bool) -> str:
    return {
        "harm": "Harm" if srd else "A lasting effect",
        "complication": "A complication",
        "position": "A worse position",
        "opportunity": "A lost opportunity",
        "reduced": "Reduced effect",
    }[kind]


def harm(marked: Harm, *, srd: bool, eased: int = 0) -> str:
    """What a harm costs the scoundrel who has it, with `eased` levels off its penalty."""
    actions = f"{marked.hinders.capitalize()} actions" if marked.hinders else "every action"
    level = marked.level - eased
    if level < 1:
        return "No penalty"
    if srd and level == 3:
        return "Needs help or a push to act"
    return f"{'Less effect' if srd and level == 1 else '−1d'} on {actions}"


def price(m: BladesMatch, bargain: Bargain) -> str:
    """The part of a bargain's price that the table marks, if any."""
    clock, costs = m.state.clocks.get(as_key(bargain.clock or "")), []
    if clock:
        costs.append(f"{plural(bargain.ticks, 'tick')} on {clock.name}")
    if bargain.clock == HEAT and m.state.crew_sheet:
        costs.append(f"+{bargain.ticks} heat")
    if bargain.coin:
        costs.append(f"{bargain.coin} coin")
    if bargain.harm:
        costs.append(
            f"{bargain.harm}, as {'level 1 harm' if m.options.srd else 'a lasting effect'}"
        )
    if bargain.effects and m.game.grammar:
        return "; ".join(
            filter(None, (listed(costs), grammar.effects_text(m.game.grammar, bargain.effects)))
        )
    return listed(costs)


def lock(m: BladesMatch, lock: Lock) -> str:
    clock = m.state.clocks.get(lock.obstacle)
    obstacle = clock.name if clock else lock.obstacle if lock.obstacle[0] == "“" else "an old goal"
    if lock.action is None:
        return f"The crew has abandoned {obstacle}."
    joint = "on" if clock else "for"
    return f"{m.pack.action_by_key[lock.action].name} will no longer work {joint} {obstacle}."


def status(s: State, seat: str) -> Status:
    fate = s.sheets[seat].fate
    return "out" if fate == "active" and seat in s.out else fate
