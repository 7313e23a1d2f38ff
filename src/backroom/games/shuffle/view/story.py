"""Each event as a line of the story. A name that is missing is one that the reader may not know."""

from collections.abc import Callable

from backroom.engine import Data, listed, plural
from backroom.games.shuffle.wording import KINDS, against, place, signed


def _secret(d: Data) -> str:
    """The end of a sentence, with whatever this reader was shown."""
    names = d.get("names") or ([d["name"]] if d.get("name") else [])
    return f": {listed(names)}." if names else "."


def _draw(d: Data) -> str:
    if not d["count"]:
        return f"{d['who']} finds no card to draw."
    return f"{d['who']} draws {plural(d['count'], 'card')}{_secret(d)}"


def _ability(d: Data) -> str:
    ability = "their ability" if d["name"] == d["who"] else d["name"]
    return f"{d['who']} uses {ability}."


def _search(d: Data) -> str:
    took = "one" if d["took"] else "none"
    return f"{d['who']} searches {plural(d['seen'], 'card')}, and takes {took}{_secret(d)}"


def _see_changes(d: Data) -> str:
    cards = "Scene Change card" if d["count"] == 1 else f"{d['count']} Scene Change cards"
    return f"{d['who']} looks at the top {cards}{_secret(d)}"


def _swap_hands(d: Data) -> str:
    own = f" You now hold {listed(d['names']) or 'nothing'}." if "names" in d else ""
    return f"{d['who']} swaps hands with {d['whom']}.{own}"


def _play(d: Data) -> str:
    aim = f" on {d['whom']}" if d["whom"] else ""
    return f"{d['who']} plays {d['name']} ({KINDS[d['what']]}){aim}."


def _cancelled(d: Data) -> str:
    if "who" not in d:  # an older save does not say what was stopped
        return "The Reaction cancels what it answered."
    return f"{d['who']}’s {d['name'] or 'attempt'} is cancelled."


def _attempt(d: Data) -> str:
    title = f"remove the title of {place(d['column'])}"
    deed = f"move {d['name']} to {place(d['to'])}" if d["name"] else title
    return f"{d['who']} tries to {deed}, at difficulty {d['difficulty']}."


def _reveal(d: Data) -> str:
    worth = "" if d["shuffles"] else f": {signed(d['modifier'])}"
    return f"The Scene Change card is {d['name']}{worth}."


def _scene(d: Data) -> str:
    if d["level"] == "midtown":
        return f"The {d['column'].capitalize()} is now {d['name']}."
    return f"{d['name']} lands {place(d['level'])}."


def _big_shuffle(d: Data) -> str:
    cause = f"Midtown is empty in {place(d['emptied'])}. " if d["emptied"] else ""
    return f"{cause}The Big Shuffle! Every scene is dealt again."


def _patrol(d: Data) -> str:
    origin = d.get("origin")
    deed = f"moves {d['name']} from {place(origin)} to" if origin else f"posts {d['name']} at"
    instead = f", in place of {d['old']}" if d["old"] else ""
    return f"{d['who']} {deed} {place(d['place'])}{instead}."


LINES: dict[str, str | Callable[[Data], str]] = {
    "case": "{name}. {premise}",
    "first": "{who} goes first.",
    "character": "{who} is {name}.",
    "informant": "{who}’s informant is {name}.",
    "turn": "{who}’s turn.",
    "pass": "{who} lies low.",
    "trigger": "{name} takes effect for {who}.",
    "discard": "{who} discards {name}.",
    "retrieve": "{who} takes {name} from the discards.",
    "lose_loot": "{who}’s {name} is discarded.",
    "steal": "{who} steals {name} from {whom}.",
    "recall": "{who} takes {name} off the street.",
    "reshuffle": "The {pile} discards are shuffled into a new deck.",
    "patrol_fires": "The attempt runs into {name}.",
    "no_goons": "{name} keeps every goon away.",
    "will_skip": "{who} will miss their next turn.",
    "skip_turn": "{who} misses this turn.",
    "lock": "{who} locks {name} until their next turn.",
    "unlock": "{name} is no longer locked.",
    "discard_change": "{who} discards the top Scene Change card: {name}.",
    "swap_hands": _swap_hands,
    "see_changes": _see_changes,
    "draw": _draw,
    "ability": _ability,
    "search": _search,
    "agenda": lambda d: f"{d['who']} takes a personal agenda{_secret(d)}",
    "shared": lambda d: f"{listed(d['between'])} share an agenda{_secret(d)}",
    "steal_card": lambda d: f"{d['who']} steals a card from {d['whom']}{_secret(d)}",
    "see_hand": lambda d: f"{d['who']} looks at {d['whom']}’s hand{_secret(d)}",
    "see_agenda": lambda d: f"{d['who']} looks at {d['whom']}’s agenda{_secret(d)}",
    "play": _play,
    "cancelled": _cancelled,
    "attempt": _attempt,
    "reveal": _reveal,
    "goon": lambda d: f"{d['who']} hires {d['name']}: {signed(d['points'])}.",
    "result": lambda d: (
        f"{against(d['total'], d['difficulty'])}: it {'succeeds' if d['success'] else 'fails'}."
    ),
    "scene_moved": lambda d: f"{d['name']} moves to {place(d['to'])}.",
    "scene": _scene,
    "title": lambda d: f"The title comes off {place(d['column'])}.",
    "big_shuffle": _big_shuffle,
    "patrol": _patrol,
    "win": lambda d: f"{d['who']} has it all in Midtown: {listed(d['scenes'])}.",
    "agendas": lambda d: f"{d['who']}’s agendas were {listed(d['names'])}.",
}
