"""Each listed move in the players' words."""

from backroom.engine import Move, percent
from backroom.games.shuffle.content.cards import LEVELS
from backroom.games.shuffle.rules import attempts, city, goons, modifiers, turns
from backroom.games.shuffle.state import PLACES, ShuffleMatch, attempt_of, name_of
from backroom.games.shuffle.view import seat_view, wording
from backroom.games.shuffle.view.wording import place


def label(m: ShuffleMatch, seat: str, move: Move) -> str:
    pack = m.pack
    match move.verb, move.args:
        case "pass", _:
            return "End your turn" if isinstance(m.step, turns.Play) else "Pass"
        case "skip", _:
            return "Use no ability"
        case "nothing", _:
            return "Leave it"
        case "be" | "take" | "discard" | "react", (key,):
            verb = {"be": "Play as", "react": "React with"}.get(move.verb, move.verb.capitalize())
            return f"{verb} {pack.lasting[key].name}. {wording.text(pack.lasting[key])}"
        case "ability", (key,):
            return f"{pack.lasting[key].name}: {wording.effects(pack.lasting[key].ability)}"
        case "play", (key, *target):
            aim = f" on {name_of(m, target[0])}" if target else ""
            return f"Play {pack.card[key].name}{aim}. {wording.text(pack.card[key])}"
        case "target", (rival,):
            return name_of(m, rival)
        case "goon", (key, side):
            strength = modifiers.goon_strength(m, attempt_of(m), seat, pack.card[key].strength)
            extra = f"; then {wording.on_play(pack.card[key])}" if pack.card[key].effects else ""
            points = wording.signed(goons.SIGNS[side] * strength)
            return f"{pack.card[key].name} {side} it: {points}{extra}"
        case "patrol", (key, where):
            return f"Post {pack.card[key].name} at {place(where)}"
        case "reassign", (old, new):
            return f"Move {_posted(m, old)} to {place(new)}"
        case "remove", (where,):
            return f"Discard {_posted(m, where)} from {place(where)}"
        case "move", _:
            return _shift(m, move)
    return _attempt(m, seat, move)


def heading(move: Move) -> str | None:
    if move.verb == "patrol":
        return f"Post the Patrol {move.args[0].replace('_', ' ').title()}"
    return f"Move the Patrol at {place(move.args[0])}" if move.verb == "reassign" else None


def _posted(m: ShuffleMatch, where: str) -> str:
    return m.pack.card[m.state.patrols[PLACES.index(where)]].name


def _shift(m: ShuffleMatch, move: Move) -> str:
    column, level, direction = city.shift_of(move)
    scene = m.pack.scene[m.state.city[column].levels[level][-1]]
    return f"Move {scene.name} {direction} to {place(LEVELS[city.destination(level, direction)])}"


def _attempt(m: ShuffleMatch, seat: str, move: Move) -> str:
    seen = seat_view.prospect(m, seat, attempts.planned(m, move))
    deed = (
        f"Remove the title of {place(move.args[0])}" if move.args[1] == "title" else _shift(m, move)
    )
    odds = seen["odds"]
    better = (odds["with_goons"] or 0) > odds["success"]
    helped = f", {percent(odds['with_goons'])} with your goons" if better else ""
    tally = wording.against(seen["total"], seen["difficulty"])
    return f"{deed} ({tally}: {percent(odds['success'])}{helped})"
