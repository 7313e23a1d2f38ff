"""The events of a scoundrel's life between rolls, as lines of the story."""

from collections.abc import Callable

from backroom.engine import Data, plural
from backroom.games.blades.content.sheets import MOST_STASH, TRACKS


def _because(d: Data) -> str:
    return f" {d['why']}" if d["why"] else ""


def _xp(d: Data) -> str:
    track = "their playbook" if d["track"] == "playbook" else d["track"].capitalize()
    told = f"{d['who']} marks {d['xp']} XP in {track}{_because(d)}"
    if d["advances"]:
        return f"{told}. That fills the track, and earns an advance."
    return f"{told}: {d['marks']} of {TRACKS[d['track']]}."


def _away(d: Data) -> str:
    where = "goes to prison" if d["why"] == "prison" else "is lost in their vice"
    if d["scores"] is None:
        return f"{d['who']} {where}, and will not be back."
    return f"{d['who']} {where}, and will miss {plural(d['scores'], 'score')}."


def _scarred(d: Data) -> str:
    return f"{d['who']} suffers a trauma: {d['name']}.{' That is one too many.' * d['retires']}"


LINES: dict[str, Callable[[Data], str]] = {
    "xp": _xp,
    "away": _away,
    "scarred": _scarred,
    "returned": lambda d: f"{d['who']} is back{', with all harm healed' * d['healed']}.",
    "resumed": lambda d: f"{d['who']} rejoins the crew.",
    "retired": lambda d: f"With a stash of {d['stash']}, {d['who']} retires {d['how']}.",
    "stash": lambda d: (
        f"{d['who']} adds {d['amount']} to their stash{_because(d)}: {d['stash']} of {MOST_STASH}."
    ),
    "gained_coin": lambda d: f"{d['who']} gains {d['amount']} coin{_because(d)}.",
}
