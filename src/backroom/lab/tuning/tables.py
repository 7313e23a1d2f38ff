"""A tuning's figures as rows of text, the header first."""

from backroom.lab.tuning.ranges import said
from backroom.lab.tuning.result import Trial, Tuning
from backroom.lab.tuning.targets import EVEN

Rows = list[tuple[str, ...]]


def short_names(tuning: Tuning) -> list[str]:
    """The end of each varied path: enough to tell them apart, with the entry's name."""
    paths = [each.path.split(".") for each in tuning.varied]
    length = 2
    while len({tuple(path[-length:]) for path in paths}) < len(paths):
        length += 1
    return [".".join(path[-length:]) for path in paths]


def is_answer(tuning: Tuning, trial: Trial) -> bool:
    return all(
        trial.values[x.path] == tuning.changes.get(x.path, x.original) for x in tuning.varied
    )


def tried(tuning: Tuning) -> Rows:
    """A row for each candidate, with its rate at each size of table or its most uneven side."""
    sizes = [plan.players for plan in tuning.plans]
    heads = ["Furthest from even"] if tuning.target == EVEN else [f"Wins with {x}" for x in sizes]
    rows = [(*short_names(tuning), "Games", *heads, "")]
    for trial in tuning.tried:
        if tuning.target != EVEN:
            by_size = {each.players: f"{each.rate:.0%}" for each in trial.rates}
            figures = [by_size.get(size, "") for size in sizes]
        else:
            worst = trial.worst
            figures = [f"{worst.name}: {100 * (worst.rate - worst.target):+.0f}" if worst else ""]
        roles = ["original"] * (trial is tuning.before) + ["chosen"] * is_answer(tuning, trial)
        values = map(said, trial.values.values())
        rows.append((*values, f"{trial.games:,}", *figures, ", ".join(roles)))
    return rows


def confirmed(tuning: Tuning) -> Rows:
    """A row for each rate of the answer, on fresh seeds."""
    before = {x.name: f"{x.rate:.1%}" for x in tuning.before.rates} if tuning.before else {}
    rows: Rows = [("", "Before", "Target", "Games", "Rate", "95% interval")]
    for each in tuning.after.rates if tuning.after else ():
        figures = f"{each.rate:.1%}", "{:.1%} to {:.1%}".format(*each.interval)
        target = f"{each.target:.1%}"
        rows.append((each.name, before.get(each.name, ""), target, f"{each.games:,}", *figures))
    return rows if tuning.changes else [(name, *rest) for name, _, *rest in rows]
