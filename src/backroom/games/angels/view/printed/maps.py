"""A mission's map. It shows what the team sees at once: the script places everything else."""

from backroom.engine import components as c
from backroom.games.angels import wording
from backroom.games.angels.board import Board
from backroom.games.angels.content.campaign import Campaign, Mission
from backroom.games.angels.content.maps import DOOR, WALL
from backroom.games.angels.rules import hazards

_COLOURS: dict[str, c.Colour] = {"S": "green", "P": "blue", "H": "red"}


def drawn(pack: Campaign, mission: Mission, number: int) -> c.Map:
    board = Board.from_text(mission.map)
    width, height = board.width, board.height
    legend = [c.Text("where the heroes start.", "S")]
    labels = {spot: ["S"] for spot in board.find(mission.team)}
    for n, place in enumerate(mission.places, 1):
        label = f"{'H' if hazards.is_hazard(pack, place) else 'P'}{n}"
        about = [f"Only {wording.proviso(place)}."] * bool(place.when or place.unless)
        about += wording.rules(place.in_force)
        name = place.name + ", a hazard" * label.startswith("H") + "." * bool(about)
        legend.append(c.Text(" ".join([name, *about]), label))
        for spot in board.find(place.at):
            labels.setdefault(spot, []).append(label)
    named = {}
    for n, door in enumerate(mission.doors, 1):
        a, b = sorted(board.find(each)[0] for each in door.between)
        named[a, b] = str(n)
        sealed = " Sealed: only the story opens it." * door.sealed
        where = f"{door.name}, between {board.names[a]} and {board.names[b]}."
        legend.append(c.Text(where + sealed, f"Door {n}"))
    key = "Thick lines are walls, and open bars are doors. Hatched squares are solid."
    edges = [c.Edge(x, y, "top") for x in range(width) for y in (0, height)]
    edges += [c.Edge(x, y, "left") for y in range(height) for x in (0, width)]
    for kind in (WALL, DOOR):
        for a, b in board.edges(kind):
            x, y = board.square(b)
            edges.append(
                c.Edge(
                    x,
                    y,
                    "top" if b - a == width else "left",
                    "door" if kind == DOOR else "wall",
                    named.get((a, b), ""),
                )
            )
    marks = tuple(
        c.Mark(*board.square(spot), each[-1], _COLOURS[each[-1][0]])
        for spot, each in labels.items()
    )
    solid = tuple(board.square(x) for x in range(width * height) if board.solid(x))
    legend += _overlaps(board, labels)
    legend.append(c.Text(key, style="aside"))
    name = f"Mission {number}: {mission.name}"
    return c.Map(name, width, height, solid, tuple(edges), marks, tuple(legend))


def _overlaps(board: Board, labels: dict[int, list[str]]) -> list[c.Text]:
    """A square shows only its last mark."""
    hidden: dict[str, list[str]] = {}
    for spot, each in labels.items():
        for label in each[:-1]:
            hidden.setdefault(label, []).append(board.names[spot])
    return [c.Text(", ".join(names), f"Also {label}") for label, names in hidden.items()]
