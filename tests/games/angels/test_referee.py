"""The referee: its text form, its answers, its command and route, and its accord with the game."""

import io
import json
import re
from collections import Counter
from pathlib import Path
from random import Random
from textwrap import indent
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

import backroom
from backroom.engine import PackError, limits
from backroom.games.angels import game, reasons
from backroom.games.angels.board import board_for
from backroom.games.angels.content.behaviour import (
    COLOURS,
    BasicBehaviour,
    BasicLine,
    Behaviour,
    Priority,
)
from backroom.games.angels.content.campaign import EnemyKind
from backroom.games.angels.content.cards import SLOTS, Damage
from backroom.games.angels.referee import (
    Position,
    answers,
    enemy_turn,
    read_position,
    write_position,
)
from backroom.games.angels.referee.position import PlacedEnemy, PlacedHero
from backroom.games.angels.rules.enemies import ENEMY_PHASE
from backroom.games.angels.rules.track import PlaceWound
from backroom.games.angels.state import Enemy, Thing
from tests.server.running import ok, refusal, running

MANUAL = (Path(__file__).parents[3] / "docs/games/angels-referee.md").read_text("utf-8")
EXAMPLE = MANUAL.split("```yaml\n")[1].split("```")[0]
ROUTE = "/api/games/angels/tools/enemy-turn"
MOVE, ATTACK = "{do: move, steps: 3}", "{do: attack, range: 9, damage: 1}"


def answer(text):
    return msgspec.to_builtins(answers.answer(text))


def written(rows: str, *lines: str, ada: str = "", bo: str = "", more: str = "") -> str:
    """Rows of squares, parted by ` / `. A and B are heroes, and r, s, y and o enemies."""
    inner = [f"|{row}|" for row in rows.split(" / ")]
    rim = "+" + "-+" * (len(inner[0]) // 2)
    drawn = "\n".join([rim, "\n+\n".join(inner), rim])
    heroes = {"A": f"name: Ada, {ada}", "B": f"name: Bo, {bo}"}
    enemies = {"r": ("red", 1), "s": ("red", 2), "y": ("yellow", 1), "o": ("orange", 1)}
    placed = [f"{{at: {x}, {rest}}}" for x, rest in heroes.items() if x in rows]
    foes = [
        f"{{at: {x}, colour: {c}, initiative: {n}}}" for x, (c, n) in enemies.items() if x in rows
    ]
    card = ", ".join(lines)
    return (
        f"map: |\n{indent(drawn, '  ')}\nheroes: [{', '.join(placed)}]\n"
        f"enemies: [{', '.join(reversed(foes))}]\ncard: {{red: [{card}], yellow: [{card}]}}\n{more}"
    )


def outcomes(text):
    return [line for turn in enemy_turn(read_position(text))[0].turns for line in turn.lines]


def after(text):
    return enemy_turn(read_position(text))[1]


# The text form


@pytest.mark.parametrize("name", ["No", "007", "null", "a: b #c", "<b>'\"", "Zoë 🚀", "[x], {y}"])
def test_any_name_survives_being_written(name):
    position = read_position(EXAMPLE)
    position = replace(position, heroes=(PlacedHero(name, "A1"),), acted=(name,))
    again = read_position(write_position(position))
    assert (again.heroes, again.acted) == (position.heroes, position.acted)


def test_random_positions_survive_being_written_as_yaml_and_as_json():
    for seed in range(30):
        position = random_position(Random(seed), ["Ada", "Bo", "Cy"])
        text = write_position(position)
        assert read_position(text) == position
        assert read_position(json.dumps(answer(text)["before"]["position"])) == position


def test_marks_and_loose_spelling_come_back_plain():
    before = answer(written("A c c r", more="objects: [c]\nacted: [ADA, ada]"))["before"]
    assert "|. . . .|" in before["text"]
    assert before["position"]["heroes"] == ({"name": "Ada", "at": "A1"},)
    assert before["position"]["objects"] == ("B1", "C1")
    assert before["position"]["acted"] == ("Ada",)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("|. . .|. . .|", "|. . .x. . .|", 1, "Line 2 of the map has 'x' in column 7"),
        ("at: A1", "at: G1", 12, "nor a square from A1 to F4"),
        ("at: A1", "at: F3", 12, "F3 is solid"),
        ("at: A1, ", "", 12, "'at' is missing"),
        ("at: C1", "at: a1", 13, "A1 holds both Ada and Bo"),
        ("damage: 1}\nacted", "damage: 5}\nacted", 13, "from 0 to 4"),
        ("shields: 2", "sheilds: 2", 13, "did you mean 'shields'"),
        ("[Bo, Ada]", "[Bo, Adda]", 14, "did you mean 'Ada'"),
        ("colour: red", "colour: green", 16, "green"),
        ("colour: yellow", "colour: red", 17, "two figures called Red 1"),
        ("[A4]", "[E4]", 18, "E4 holds both Red 1 and an object"),
        ("do: move,", "do: move, target: all,", 21, "one hero, not all"),
        ("open, range: 1", "open, range: 7", 24, "6 at most"),
        ("side: red", "side: orange", 26, "orange"),
        ("side: red", "format: 2\nweather: rain", 26, "Upgrade Backroom"),
    ],
)
def test_a_problem_is_named_with_its_line(old, new, line, cause):
    assert EXAMPLE.count(old) == 1
    with pytest.raises(PackError, match=f"^The position, line {line}: .*{re.escape(cause)}"):
        read_position(EXAMPLE.replace(old, new))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("+-+\n|.|\n+-+", "begins with `map: |`"),
        ("side: red", "'map' is missing"),
        (written("A A r"), "the mark 'A' is on several"),
        (written(" ".join("." * 65)), "the limit is 64 by 64"),
        (written(" / ".join(["D".join("." * 16)] * 14)), "210 doors, and the limit is 200"),
    ],
)
def test_what_is_no_position_is_refused(text, cause):
    with pytest.raises(PackError, match=re.escape(cause)):
        read_position(text)


def test_all_problems_are_told_at_once():
    with pytest.raises(PackError, match=r"line 12: .*\n.*line 18: "):
        read_position(EXAMPLE.replace("at: A1", "at: Z9").replace("[A4]", "[F3]"))


# Answers


def test_every_tied_square_is_given():
    (move,) = outcomes(written(". . . . / r c . A / . . . .", MOVE, more="objects: [c]"))
    assert (move.route, move.tied_squares) == (["A2", "B1", "C1"], ["C3"])
    assert move.ties == ["It could as well end on C3."]


@pytest.mark.parametrize(("acted", "first", "second"), [("[]", "Ada", "Bo"), ("[Bo]", "Bo", "Ada")])
def test_tied_heroes_are_named_with_the_way_to_each(acted, first, second):
    (move,) = outcomes(written("A . . r . . B", MOVE, more=f"acted: {acted}"))
    ends = {"Ada": "B1", "Bo": "F1"}
    assert (move.targets, move.route[-1]) == ([first], ends[first])
    assert (move.tied_heroes, move.tied_routes[0][-1]) == ([second], ends[second])
    assert move.ties == [f"Going for {second} instead, it would end on {ends[second]}."]


def test_the_tied_squares_of_a_tied_hero_are_given_too():
    rows = ". . . . . . . / A . c r c . B / . . . . . . ."
    (move,) = outcomes(written(rows, MOVE, more="objects: [c]"))
    assert (move.route[-1], move.tied_squares, move.tied_ends) == ("B1", ["B3"], ["F1", "F3"])


@pytest.mark.parametrize("target", sorted(set(get_args(Priority)) - {"all"}))
def test_heroes_who_are_alike_tie_under_every_priority(target):
    (attack,) = outcomes(written("A . r . B", f"{{do: attack, range: 2, target: {target}}}"))
    assert sorted(attack.targets + attack.tied_heroes) == ["Ada", "Bo"]
    assert attack.ties == [f"{attack.tied_heroes[0]} would be as good a target."]


def test_tied_doors_are_given_and_one_is_opened():
    text = written("ADrD.", "{do: open}")
    assert outcomes(text)[0].ties == ["It could as well open the door between B1 and C1."]
    assert "|. .D.|" in after(text).map


def test_scattering_lists_what_may_hold_tokens_and_jamming_names_its_hero():
    lines = "{do: scatter, range: 2}", "{do: jam, range: 3, damage: 2}"
    assert [x.text for x in outcomes(written("A c c r", *lines, more="objects: [c]"))] == [
        "Red 1 scatters any tokens beside the object at C1, or if there are none, beside the "
        "object at B1.",
        "Red 1 takes 2 focus from Ada.",
    ]


@pytest.mark.parametrize(
    ("rows", "side", "acting", "next_side"),
    [
        ("A o y s r", "red", ["Red 1", "Red 2", "Orange 1"], "yellow"),
        ("A o y s r", "yellow", ["Yellow 1", "Orange 1"], "red"),
        ("A r", "yellow", ["Red 1"], "yellow"),
        ("A o", "yellow", ["Orange 1"], "red"),
    ],
)
def test_who_acts(rows, side, acting, next_side):
    turn, left = enemy_turn(read_position(written(rows, MOVE, more=f"side: {side}")))
    assert ([x.enemy for x in turn.turns], left.side) == (acting, next_side)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (written("A r", MOVE, more="side: yellow"), "There is no yellow enemy, so red acts."),
        (written("A r", MOVE, ada="down: yes"), "No hero is standing"),
        (written("A .", MOVE), "There is no enemy"),
        (written("A r"), "no lines on its red side"),
    ],
)
def test_a_turn_that_is_not_as_asked_says_why(text, note):
    (told,) = answer(text)["notes"]
    assert note in told


def test_shields_go_first_and_are_gone_for_the_next_enemy():
    text = written("A r s", ATTACK, ada="shields: 1")
    assert [[draw.risky for draw in x.draws] for x in outcomes(text)] == [[], [[1]]]
    assert after(text).heroes == (PlacedHero("Ada", "A1", shields=0, damage=1),)


@pytest.mark.parametrize(("ada", "cards"), [("falls_on: 1", 0), ("damage: 4", 4)])
def test_once_a_hero_falls_that_enemy_holds_fire_and_the_next_picks_another(ada, cards):
    text = written("B A r s", ATTACK, ATTACK, ada=ada)
    assert [x.targets for x in outcomes(text)] == [["Ada"], [], ["Bo"], ["Bo"]]
    assert after(text).heroes[0] == PlacedHero("Ada", "B1", damage=cards, down=True)


# The command and the route


@pytest.fixture
def file(tmp_path):
    (tmp_path / "position.yaml").write_text(EXAMPLE, "utf-8")
    return tmp_path / "position.yaml"


def test_the_manual_shows_what_the_command_prints(shell, file):
    shown = MANUAL.split("$ backroom enemy-turn position.yaml\n")[1].split("```")[0]
    assert shell(f"enemy-turn {file}") == (0, shown, "")


def test_the_command_prints_json(shell, file):
    told = json.loads(shell(f"enemy-turn {file} --json").out)
    assert list(told) == ["side", "turns", "notes", "before", "after"]
    assert told["turns"][0]["lines"][0]["route"][0] == "E4"
    assert told["before"]["board"]["doors"] == [["C2", "D2"]]


def test_the_position_after_can_be_piped_into_the_next_turn(shell, file, monkeypatch):
    left = shell(f"enemy-turn {file} --after").out
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(left.encode())))
    assert "Yellow 1 opens the door between C2 and D2." in shell("enemy-turn -").out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_gives_the_same_answer(shell, file, encoding):
    expected = shell(f"enemy-turn {file}").out.replace("Bo", "Zoë")
    file.write_bytes(EXAMPLE.replace("Bo", "Zoë").replace("\n", "\r\n").encode(encoding))
    assert shell(f"enemy-turn {file}").out == expected


def test_the_command_names_a_mistake(shell, file):
    file.write_text(EXAMPLE.replace("at: A1", "at: F3"), "utf-8")
    (file.parent / "huge").write_text("#" * (limits.PACK_BYTES + 1))
    for path, cause in (
        (file, "position.yaml, line 12: F3 is solid."),
        (file.parent / "absent", "No such file"),
        (file.parent / "huge", "larger than the limit"),
    ):
        run = shell(f"enemy-turn {path}")
        assert (bool(run.status), run.out) == (True, "")
        assert cause in run.err


def test_the_route_takes_the_largest_map_and_refuses_more(tmp_path):
    largest = write_position(random_position(Random(1), [*"abcdefgh"], side=64, enemies=32))
    with running(tmp_path, {"angels": game}) as web:
        told = ok(web.post(ROUTE, json={"text": EXAMPLE}))
        assert told == json.loads(json.dumps(answer(EXAMPLE)))
        told = ok(web.post(ROUTE, json={"text": largest}))
        assert (told["after"]["board"]["width"], told["after"]["board"]["height"]) == (64, 64)
        assert told["turns"]
        wrong = web.post(ROUTE, json={"text": "side: red"})
        assert refusal(wrong) == (422, "The position, line 1: 'map' is missing.")
        assert refusal(web.post(ROUTE, json={"text": "#" * limits.TOOL_BYTES}))[0] == 413


def test_the_odds(shell):
    rows = [line.split() for line in shell("odds angels").out.splitlines()]
    assert ["3", "16.4%", "6.6%", "77.0%"] in rows
    assert ["1", "66.7%", "16.7%"] in rows
    told = json.loads(shell("odds angels --colours 3,0,0 --whites 2 --json").out)
    assert told["bag"]["2"]["bust"]["exact"] == "1/10"  # 2/5 of 1/4
    assert told["dice"]["2"]["4"]["exact"] == "1/36"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--colours 1,2", "three like"), ("--colours x", "three like"), ("--whites -1", "from 0")],
)
def test_a_mistake_in_the_odds_is_named(shell, arguments, cause):
    run = shell(f"odds angels {arguments}")
    assert run.status != 0
    assert cause in run.err


# The referee against the game


def random_map(rng, width, height):
    doors = min(6, 300 / (width * height))

    def sign(x, y):
        if x % 2 == y % 2:
            return rng.choices(".#", (20, 1))[0] if x % 2 else "+"
        return rng.choices(" -D", (80, 12, doors))[0]

    rows = ["".join(sign(x, y) for x in range(2 * width + 1)) for y in range(2 * height + 1)]
    return board_for("\n".join(rows)).text()


def random_line(rng):
    do = rng.choices(["move", "attack", "open", "jam"], (4, 4, 1, 1))[0]
    target = rng.choice([x for x in get_args(Priority) if (do, x) != ("move", "all")])
    numbers = rng.randint(-1, 4), rng.randint(-1, 3), rng.randint(-1, 2)
    return BasicLine(do, target, *numbers, unblockable=rng.random() < 0.2)


def random_position(rng, names, side=None, enemies=None):
    board = board_for(random_map(rng, side or rng.randint(5, 10), side or rng.randint(5, 8)))
    free = [name for spot, name in enumerate(board.names) if not board.solid(spot)]
    rng.shuffle(free)
    heroes = [
        PlacedHero(x, free.pop(), rng.randint(0, 3), rng.randint(0, 3), n and rng.random() < 0.2)
        for n, x in enumerate(names)
    ]
    foes = [
        PlacedEnemy(
            rng.choice(COLOURS),
            initiative,
            free.pop(),
            *(rng.randint(low, 2) for low in (0, 1, 0)),
            unblockable=rng.random() < 0.1,
            stunned=rng.random() < 0.1,
        )
        for initiative in rng.sample(range(1, 40), enemies or rng.randint(1, 7))
    ]
    red, yellow = (tuple(random_line(rng) for _ in range(rng.randint(2, 4))) for _ in "ry")
    return Position(
        board.text(),
        tuple(replace(x, down=bool(x.down)) for x in heroes),
        tuple(rng.sample(names, rng.randint(0, len(names)))),
        tuple(foes),
        tuple(free[: rng.randint(0, 4)]),
        BasicBehaviour("card", red, yellow),
        rng.choice(("red", "yellow")),
        rng.choice(("block", "pass")),
    )


def set_out(match, position):
    """Puts the position on the game's own table, in place of its mission's."""
    s, board = match.state, board_for(position.map)
    enemies = sorted(position.enemies, key=lambda x: (COLOURS.index(x.colour), x.initiative))
    kinds = {
        f"k{n}": EnemyKind(f"k{n}", 1, 0, x.steps, x.range, x.damage, x.unblockable)
        for n, x in enumerate(enemies)
    }
    damage = tuple(Damage(f"d{slot}", slot, 20) for slot in range(1, SLOTS + 1))
    match.pack = replace(
        match.pack,
        enemies=(*kinds.values(),),
        behaviours=(as_in_a_pack(position.card),),
        damage=damage,
    )
    match.options = replace(match.options, corners=position.corners)
    s.map, s.opened, s.behaviour = position.map, (), "card"
    s.deck, s.discards = (20,) * SLOTS, (0,) * SLOTS
    s.side = "yellow" if position.side == "red" else "red"  # the game flips it first
    keys = {hero.name: hero.key for hero in s.heroes.values()}
    s.acted = tuple(keys[name] for name in position.acted)
    for hero, x in zip(s.heroes.values(), position.heroes, strict=True):
        hero.at, hero.shields, hero.down = board.find(x.at)[0], x.shields, x.down
        hero.wounds, hero.track = x.damage, ("d1",) * x.damage + ("",) * (SLOTS - x.damage)
    s.enemies = {
        key: Enemy(key, key, x.name, x.colour, x.initiative, board.find(x.at)[0], 1, 1, x.stunned)
        for key, x in zip(kinds, enemies, strict=True)
    }
    things = [Thing(at, "crate", "Crate", board.find(at)[0]) for at in position.objects]
    things += [Thing(f"door-{a}-{b}", "door", "Door", a, b) for a, b in board.doors]
    s.things = {thing.id: thing for thing in things}


def play_enemy_phase(match):
    """Gives each move and target, and the damage card to which each hero fell."""
    since, seen, drawn, falls = len(match.events(None)), [], Counter(), {}
    match.push(ENEMY_PHASE)
    match.advance(None, None)
    while isinstance(match.step, PlaceWound):
        match.play(match.waiting[0], match.moves(match.waiting[0])[-1])
    for event in match.events(None, since):
        kind, data = event["kind"], event["data"]
        if kind == "enemy_move":
            seen.append((data["name"], reasons.chosen(data["why"]), data["route"], data["tied"]))
        elif kind in ("enemy_attack", "enemy_jams"):
            seen.append((data["name"], data["who"], [], []))
        elif kind == "wound":
            drawn[data["who"]] += 1
        elif kind == "down":
            falls[data["who"]] = drawn[data["who"]] + 1
    return seen, falls


@pytest.mark.ruling("A19")
@pytest.mark.parametrize(("last", "other"), [("Ada", "Bo"), ("Bo", "Ada")])
def test_a_tie_for_second_nearest_goes_to_the_hero_who_acted_last(last, other):
    line = "{do: attack, target: second nearest, range: 9, damage: 1}"
    (turn,) = answer(written("A . r . B", line, more=f"acted: [{last}, {other}]"))["turns"]
    assert (turn["lines"][0]["targets"], turn["lines"][0]["reason"]) == (
        [last],
        f"second nearest: tied with {other} at range 2; {last} acted more recently",
    )


def test_the_referee_does_what_the_game_does():
    opening, met = backroom.new_match("angels", players=3, seed=1), Counter()
    while not opening.state.map:
        opening.play(opening.waiting[0], opening.moves(opening.waiting[0])[0])
    names = [hero.name for hero in opening.state.heroes.values()]
    for seed in range(400):
        position, match = random_position(Random(seed), names), opening.redealt(None, seed)
        set_out(match, position)
        s = match.state
        seen, falls = play_enemy_phase(match)

        heroes = tuple(replace(x, falls_on=falls.get(x.name, 0)) for x in position.heroes)
        asked = replace(position, heroes=heroes)
        turn, left = enemy_turn(asked if seed % 8 else read_position(write_position(asked)))
        lines = [(each.enemy, line) for each in turn.turns for line in each.lines]
        told = [(name, x, y.route, y.tied_squares) for name, y in lines for x in y.targets]
        assert told == seen, f"seed {seed}"
        met.update(falls=len(falls), ties=sum(bool(x.ties) for _, x in lines), doors=len(s.opened))
        if all(hero.down for hero in left.heroes):
            continue  # the game has gone on to its aftermath
        board = board_for(s.map, position.corners, s.opened)
        assert (turn.side, left.map) == (s.side, board.text())
        assert {x.name: (x.at, x.stunned) for x in left.enemies} == {
            x.name: (board.names[x.at], x.stunned) for x in s.enemies.values()
        }
        assert [(x.shields, x.damage, x.down) for x in left.heroes] == [
            (x.shields, x.wounds, x.down) for x in s.heroes.values()
        ]
    assert min(met.values()) > 20, met


def as_in_a_pack(card):
    return msgspec.convert(msgspec.to_builtins(card), Behaviour)
