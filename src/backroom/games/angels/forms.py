"""Narration, and corrections by hand, to which the table must agree."""

from collections.abc import Iterator

from backroom.engine import NARRATE, Choice, Field, Form, IllegalMove, Values
from backroom.games.angels import wording
from backroom.games.angels.rules import scenery, turns
from backroom.games.angels.state import AngelsMatch, Enemy, Hero, board_of

_SQUARE = Field("square", "Move to square", "name", "Like C4.", optional=True)
_KEEP = "What you leave empty stays as it is."


def forms(m: AngelsMatch, seat: str) -> Iterator[Form]:
    s = m.state
    yield NARRATE
    if not isinstance(m.step, turns.Who | turns.Act):  # never in the middle of an action
        return
    heroes = tuple(Choice(key, hero.name) for key, hero in s.heroes.items())
    fields = (_number("shields", "Shields", 0, 6), _number("focus", "Focus", 0, 6), _SQUARE)
    yield Form(
        "hero",
        "Correct a hero",
        (Field("who", "Hero", "choice", choices=heroes), *fields),
        _KEEP,
        True,
    )
    if enemies := tuple(Choice(key, wording.figure(key, x.name)) for key, x in s.enemies.items()):
        who = Field("who", "Enemy", "choice", choices=enemies)
        health = _number("health", "Health (0 removes it)", 0, 200)
        yield Form("enemy", "Correct an enemy", (who, health, _SQUARE), _KEEP, True)
    left = Field("turns", "Turns left", "number", low=1, high=99)
    yield Form("turns", "Correct the turn track", (left,), "", True)


def _number(name: str, label: str, low: int, high: int) -> Field:
    return Field(name, label, "number", low=low, high=high, optional=True)


def submit(m: AngelsMatch, seat: str, name: str, values: Values) -> None:
    s = m.state
    if name == "turns":
        m.tell("correction", what=f"The turn track goes from {s.turns} to {values['turns']}.")
        s.turns = values["turns"]
    else:
        _correct(m, s.heroes[values["who"]] if name == "hero" else s.enemies[values["who"]], values)


def _correct(m: AngelsMatch, figure: Hero | Enemy, values: Values) -> None:
    changes = []
    for stat in ("shields", "focus", "health"):
        if (value := values.get(stat)) is None or value == getattr(figure, stat):
            continue
        if value > (most := getattr(figure, f"most_{stat}")):
            raise IllegalMove(f"{figure.name}’s {stat} cannot be more than {most}.")
        changes.append(f"{stat} from {getattr(figure, stat)} to {value}")
        setattr(figure, stat, value)
    if values["square"]:
        board, square = board_of(m), values["square"].upper().replace(" ", "")
        if square not in board.names:
            raise IllegalMove(f"The squares are A1 to {board.names[-1]}.")
        if (spot := board.names.index(square)) != figure.at:
            if spot in m.state.taken() or board.solid(spot):
                raise IllegalMove(f"{square} is not free.")
            changes.append(f"from {board.names[figure.at]} to {square}")
            figure.at = spot
    if not changes:
        raise IllegalMove("Fill in what to change.")
    if isinstance(figure, Enemy) and figure.health == 0:
        scenery.lift(m, figure)
    name = wording.figure(figure.id, figure.name) if isinstance(figure, Enemy) else figure.name
    m.tell("correction", what=f"{name}: {'; '.join(changes)}.")
