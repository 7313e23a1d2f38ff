"""A view as plain text: the board drawn in characters, and everything on it in words."""

from collections.abc import Iterator

from backroom.engine import Data, paragraphs, percent
from backroom.games.angels import wording
from backroom.games.angels.dice import FACES
from backroom.games.angels.squares import column_name, square_name

_SIGNS = {"console": "[=]", "crate": "[+]", "barrel": "(!)"}
_KEY = (
    "r1 y1 o1 red, yellow, orange enemies  [=] console  [+] crate  (!) barrel",
    "D door  X sealed door  * goal  o in reach",
)


def view_text(view: Data) -> str:
    mission = view["mission"]
    parts = [_heroes(view), _action(view)]
    if mission:
        parts = [_heading(mission), _board(view), _pieces(mission), *parts]
    return paragraphs(parts) or "The team is gathering."


def _heading(mission: Data) -> Iterator[str]:
    triggers = ", ".join(map(str, mission["triggers"]))
    yield f"Mission {mission['number']}: {mission['name']}. {mission['stage']['name']}."
    yield f"Goal: {mission['goal']['text']}"
    yield from (
        f"  {'Or' if n else 'Either'}: {x}" for n, x in enumerate(mission["goal"]["either"])
    )
    yield from mission["rules"]
    yield f"Turns left: {mission['turns']}" + f" (something happens at {triggers})" * bool(triggers)
    if mission["stage"]["tip"]:
        yield f"Tip: {mission['stage']['tip']}"


def _signs(view: Data) -> dict[str, str]:
    mission, action = view["mission"], view["action"]
    signs = dict.fromkeys(mission["board"]["solid"], "###")
    signs |= {at: "~~~" for x in mission["places"] if x["hazard"] for at in x["squares"]}
    if view["step"] == "walk" and action["part"] < len(action["parts"]):
        signs |= dict.fromkeys(action["parts"][action["part"]]["squares"], " o ")
        signs |= dict.fromkeys(view["risky_squares"], "~o~")
    for square in mission["goal"]["squares"]:
        signs[square] = "*o*" if "o" in signs.get(square, "") else " * "
    signs |= {x["at"]: _SIGNS[x["kind"]] for x in mission["things"] if x["kind"] != "door"}
    signs |= {
        x["at"]: f"{x['colour'][0]}{x['initiative']}".rjust(2).ljust(3) for x in mission["enemies"]
    }
    signs |= {x["at"]: f"@{x['id'].partition('-')[2]}".ljust(3) for x in mission["allies"]}
    return signs | {x["at"]: _initials(x) for x in view["heroes"]}


def _initials(hero: Data) -> str:
    letters = "".join(x for x in hero["name"] if x.isascii() and x.isalnum())[:3].upper()
    return (letters or hero["seat"].upper()).ljust(3)


def _board(view: Data) -> Iterator[str]:
    board, signs = view["mission"]["board"], _signs(view)
    edges = {tuple(pair): "|" for pair in board["walls"]}
    doors = (x for x in view["mission"]["things"] if x["kind"] == "door")
    edges |= {(x["at"], x["beyond"]): "X" if x["sealed"] else "D" for x in doors}
    columns, level = range(board["width"]), {"|": "---", "D": "-D-", "X": "-X-", " ": "   "}
    yield "    " + " ".join(column_name(x).center(3) for x in columns)
    yield "   +" + "---+" * board["width"]
    for y in range(board["height"]):
        row, below = f"{y + 1:>2} |", "   +"
        for x in columns:
            here, east, south = (square_name(at) for at in ((x, y), (x + 1, y), (x, y + 1)))
            row += signs.get(here, " . ") + edges.get(
                (here, east), "|" if x == columns[-1] else " "
            )
            edge = edges.get((here, south), "|" if y + 1 == board["height"] else " ")
            below += level[edge] + "+"
        yield row
        yield below
    yield from _KEY
    if any(x["hazard"] for x in view["mission"]["places"]):
        yield "~~~ hazard  ~o~ in reach, by entering a hazard"


def _pieces(mission: Data) -> Iterator[str]:
    for x in mission["enemies"]:
        stats = (
            f"shields {x['shields']}, steps {x['steps']}, range {x['range']}, damage {x['damage']}"
        )
        state = " unblockable" * x["unblockable"] + ", stunned" * x["stunned"]
        name = wording.figure(x["id"], x["name"])
        yield f"{name} at {x['at']}: health {x['health']}, {stats}{state}"
        yield from _special(x)
    for x in mission["allies"]:
        yield f"@{x['id'].partition('-')[2]} {x['name']} at {x['at']}: ally, health {x['health']}"
        yield from _special(x)
    for x in mission["places"]:
        if x["rules"]:
            yield f"{x['name']} ({' '.join(x['squares'])}): {' '.join(x['rules'])}"
    plain = []
    for x in mission["things"]:
        where = f"between {x['at']} and {x['beyond']}" if x["beyond"] else f"at {x['at']}"
        where += " (sealed)" * x["sealed"]
        if not (x["id"] in mission["goal"]["ids"] or any(x["tokens"]) or x["text"] or x["rules"]):
            plain.append(f"{x['name']} {where}.")
        else:
            kept = f", with {wording.tokens(x['tokens'])} beside it" * any(x["tokens"])
            goal = " (goal)" * (x["id"] in mission["goal"]["ids"])
            yield f"{x['name']} {where}{goal}{kept}. {x['text'] or ''}".strip()
            yield from _special(x)
    if plain:
        yield " ".join(plain)
    if squares := mission["goal"]["squares"]:
        yield f"Goal squares: {' '.join(squares)}."
    if mission["enemies"] and (card := mission["behaviour"]):
        up, coming = card["showing"], card["next"]
        if up["side"] != coming["side"]:
            yield f"Card face up: {up['side']}. {_lines(up['lines'])}"
        yield f"Next to act: {coming['side']}. {_lines(coming['lines'])}"


def _special(piece: Data) -> Iterator[str]:
    yield from (f"    {rule}" for rule in piece.get("rules", ()))
    yield from (f"    {x['count']} {x['name']}. {x['text']}" for x in piece.get("statuses", ()))


def _lines(lines: list[str] | None) -> str:
    return "That side is hidden." if lines is None else " ".join(lines) or "That side is blank."


def _heroes(view: Data) -> Iterator[str]:
    for x in view["heroes"]:
        if x["at"] is None:
            yield x["name"]
            continue
        facts = [
            f"shields {x['shields']}/{x['most_shields']}",
            f"focus {x['focus']}/{x['most_focus']}",
        ]
        facts += [f"armour {x['armor']}"] * bool(x["armor"])
        facts += [f"tokens {' '.join(x['tokens'])}"] * bool(x["tokens"])
        facts += ["down"] * x["down"] + ["has acted"] * (not x["ready"])
        yield f"{_initials(x)} {x['name']} at {x['at']}: {', '.join(facts)}"
        yield from _special(x)
        if view["step"] == "muster":
            yield f"    Hand: {', '.join(card['name'] for card in x['hand'])}"
            if x["spare"]:
                yield f"    Could take: {', '.join(map(wording.from_key, x['spare']))}"
        else:
            slots = (f"{n} {_slot(each)}" for n, each in enumerate(x["track"], 1))
            yield f"    Track: {'  '.join(slots)}"


def _slot(card: Data | None) -> str:
    if card is None:
        return "-"
    return f"{card['name']} (damage: {card['text']})" if card["damage"] else str(card["name"])


def _action(view: Data) -> Iterator[str]:
    action, luck = view["action"], view["luck"]
    if luck:
        kept = f" Beside it: {wording.tokens(luck['kept'])}." * any(luck["kept"])
        opens, busts = (percent(luck["to_the_end"][x]) for x in ("success", "bust"))
        yield f"{luck['name']}. Drawn: {wording.tokens(luck['drawn'])}.{kept}"
        if luck["draws"]:
            yield f"Drawing to the end: {opens} to open, {busts} to bust."
    elif action and action["committed"]:
        yield " ".join(part["text"] for part in action["parts"])
        if action["dice"]:
            yield "Dice: " + "  ".join(
                f"[{x['face']}: {FACES[x['face']].name}]" for x in action["dice"]
            )
