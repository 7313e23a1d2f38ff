"""The events of a scoundrel's life between rolls, as lines of the story."""

from collections.abc import Callable

from backroom.engine import Data, listed, plural
from backroom.games.blades.content.sheets import MOST_STASH, TRACKS
from backroom.games.blades.words import sentence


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


def _advance(d: Data) -> str:
    if d["dots"] is None:
        return sentence(f"{d['who']} takes an advance, and learns {d['name']}")
    how = f"gains from {d['source']}" if d["source"] else "takes an advance"
    return f"{d['who']} {how}, and raises {d['name']} to {d['dots']}."


def _declared(d: Data) -> str:
    how = "picks up" if d["found"] else "has brought"
    after = " That is encumbered: they can barely move." * d["encumbered"]
    return f"{d['who']} {how}: {d['name']} (load {d['load']} of {d['limit']}).{after}"


def _spent(d: Data) -> str:
    on = f" on {d['on']}" * bool(d["on"])
    return sentence(f"{d['who']} spends {d['coin']} coin{on}")


def _deeds(d: Data) -> str:
    reasons = {
        "own": "for their playbook’s work",
        "drives": "for standing by the crew",
        "struggle": "for the trouble that they took on",
        "added": "from an ability",
    }
    earned = [f"{d[key]} XP {why}" for key, why in reasons.items() if d[key]]
    return f"{d['who']} earns {listed(earned) or 'no XP this session'}."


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
    "withdrew": lambda d: (
        f"{d['who']} sells {d['cost']} of their stash for {d['coin']} coin, leaving {d['stash']}."
    ),
    "spent": _spent,
    "gave": lambda d: sentence(f"{d['who']} gives {d['coin']} coin to {d['whom']}"),
    "load": lambda d: f"{d['who']} takes a {d['load']} load, of up to {d['limit']}.",
    "declared": _declared,
    "advance": _advance,
    "trigger": lambda d: f"{d['who']} earns {d['xp']} XP: “{d['trigger']}”",
    "deeds": _deeds,
    "went_on": lambda d: sentence(f"The GM goes on without {listed(d['names'])}"),
    "dismissed": lambda d: f"{d['who']} parts ways with the crew.",
}
