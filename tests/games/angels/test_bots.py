"""The choices that the `easy` and `normal` heroes make, on drawn boards and in the campaign."""

from random import Random

import pytest
from msgspec.structs import replace

from backroom import new_bot, new_match
from backroom.games.angels.bots import Heuristic, goals, trials
from backroom.games.angels.content.campaign import Goal, Happening, NamedDoor, Spawn, Trigger
from backroom.games.angels.content.cards import Modifiers, Part, Scar
from backroom.games.angels.rules.muster import Muster
from tests.games.angels.table import ATTACK, MOVE, Table, trick

CLEAR = {"goal": Goal("Clear it.", clear=True)}
CRACK = {"goal": Goal("Crack it.", open=("Console",))}
both_levels = pytest.mark.parametrize("level", ["easy", "normal"])


def choice(table, level="normal"):
    return new_bot(level, 1).choose(table.match, table.match.waiting[0])


def play_out(match, level="normal", seed=0):
    bot, rng, moves = new_bot(level, seed), Random(seed), []
    while match.result is None:
        seat = rng.choice(match.waiting)
        moves.append(bot.choose(match, seat))
        match.play(seat, moves[-1])
    return moves


def wins(table, level):
    play_out(table.match, level)
    return bool(table.match.result.winners)


@both_levels
def test_the_whole_team_gets_through_a_closed_door(level):
    board = """
        +-+-+-+-+-+-+
        |A B .|. * *|
        + + + + + + +
        |C E .D. * *|
        +-+-+-+-+-+-+"""
    goal = Goal("Out.", reach="Exit", everyone=True)
    assert wins(Table(board, stage={"goal": goal, "turns": 20}), level)


@both_levels
@pytest.mark.parametrize("stage", [CLEAR, CRACK])
def test_heroes_go_to_what_the_goal_names(level, stage):
    assert wins(Table("A B . . . . . . r .\nT T . . . . . . . k", stage=stage), level)


def test_a_sealed_door_is_walked_around():
    board = """
        +-+-+-+-+
        |A B TD*|
        + + + + +
        |T . .|.|
        + + + + +
        |. . . .|
        +-+-+-+-+"""
    doors = [NamedDoor("Gate", ("C1", "D1"), sealed=True)]
    assert wins(Table(board, doors=doors, stage={"turns": 2}), "normal")


def test_two_consoles_are_shared_out():
    table = Table("k . . . A B . . . . . . . k\n. . . . T T . . . . . . . .", stage=CRACK)
    table.wait("ada")
    table.play("play step")
    assert choice(table) in ("move H1", "move H2", "move I1", "move I2")


def test_a_turn_does_not_end_in_a_doorway():
    board = """
        +-+-+-+-+-+
        |B T|* * *|
        + + + + + +
        |T A * * *|
        + + + + + +
        |. .|* * *|
        +-+-+-+-+-+"""
    table = Table(board, stage={"goal": Goal("Out.", reach="Exit", everyone=True)})
    table.play("concentrate", "play step")
    assert choice(table) not in ("stay", "move C2")


def test_whoever_can_act_goes_before_one_who_is_down_or_far_off():
    table = Table("A T T . . . . . . . B . r", until="who", players=1, stage=CLEAR)
    assert choice(table) == "go bo"
    table.set("bo", down=True)
    assert choice(table) == "go ada"


def test_a_barrel_is_shot_when_it_beats_a_shot_at_an_enemy_and_spares_friends():
    crowd = "A T T b r\n{} . . r {}"
    table = Table(crowd.format("B", "r"), stage=CLEAR)
    table.use("shot")
    assert choice(table).startswith("attack barrel")
    table = Table("A T T b B\n. . . r .", stage=CLEAR)
    table.use("shot")
    assert choice(table) == "attack red-1"


def test_a_fallen_friend_is_healed():
    table = Table("A B T T . r", card=trick(Part("heal", 2, 3)))
    table.set("bo", track="- - daze break", down=True)
    assert choice(table) == "play trick"
    table.use("trick")
    assert choice(table) == "heal bo"


def test_a_bot_rests_first_to_get_back_the_card_that_the_goal_needs():
    table = Table("A k B T T . . r", stage=CRACK)
    table.set("ada", track="hack - - -")
    assert choice(table) == "rest"
    table.play("rest")
    assert choice(table) == "play hack"


def test_a_hero_whose_scar_shortens_their_range_closes_in():
    table = Table("A . . r\nT T . .\n. . . .\nB . . .", stage=CLEAR)
    table.match.pack = replace(table.match.pack, scars=(Scar("Squint", Modifiers(range=-1)),))
    ways = []
    for scars in ((), ("squint",)):
        table.hero().scars = scars
        ways.append(goals.tasks(table.match, None, together=False).ways["ada"].length[0])
    assert ways == [0, 1]


def test_a_damage_card_goes_as_low_as_it_can():
    table = Table("B . A r", red=[ATTACK], drone={"damage": 4})
    table.wait(draws="bruise bruise")
    assert choice(table) == "slot 2"


def test_effects_go_high_and_other_cards_low():
    table = Table(
        "A B T T r", card=trick(ongoing=Modifiers(attack=1)), options={"card_slot": "any"}
    )
    table.play("play trick")
    assert choice(table) == "slot 4"
    table.play("slot 4", "play shot")
    assert choice(table) == "slot 1"


@pytest.mark.parametrize(("health", "wanted"), [(5, "slot 2 boost"), (1, "slot 2")])
def test_a_token_is_spent_only_where_it_helps(health, wanted):
    table = Table("A r B T T", stage=CLEAR, drone={"health": health})
    table.set("ada", tokens=("red",))
    table.play("play volley")
    assert choice(table) == wanted


@pytest.mark.parametrize(("health", "wanted"), [(4, "reroll 3"), (3, "keep")])
def test_a_die_is_rerolled_only_while_the_enemy_would_survive(health, wanted):
    table = Table("A r B T T", stage=CLEAR, drone={"health": health})
    table.use("volley", dice="23")
    assert choice(table) == wanted
    assert choice(table, "easy") == "keep"


@pytest.mark.parametrize(("health", "wanted"), [(4, "use plus 1"), (3, "use shield")])
def test_an_either_or_die_goes_where_it_is_needed(health, wanted):
    table = Table("A r B T T", stage=CLEAR, drone={"health": health})
    table.set("ada", shields=0)
    table.use("volley", "keep", dice="25")
    assert choice(table) == wanted


@pytest.mark.parametrize(("whites", "wanted"), [(6, "draw"), (30, "stop red")])
def test_drawing_goes_on_after_a_white_only_at_good_odds(whites, wanted):
    table = Table("A k B T T", stage=CRACK, options={"bag_whites": whites})
    table.use("hack", "interact console-1", "draw", draws="red white")
    assert choice(table) == wanted


def test_the_script_and_the_cards_hidden_side_are_not_read():
    ambush = Trigger(at=19, enemies=(Spawn("Drone", "red", "C1"),))
    plain = {"stage": CRACK}
    scripted = {
        "stage": CRACK | {"triggers": (ambush,)},
        "red": (replace(MOVE, steps=9), replace(ATTACK, damage=9)),
        "then": (Happening(turns=-9),),
    }
    turns = []
    for pack in (plain, scripted):
        table, moves = Table("A B . c . . . . r\nT T . . . . . . k", **pack), []
        for _ in range(2):
            moves.append(choice(table))
            table.match.play("p1", moves[-1])
        turns.append([*moves, choice(table)])
    assert turns[0] == turns[1]


@both_levels
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_an_open_ended_muster_ends_soon_with_full_hands(level, players):
    for seed in range(4):
        match = new_match("angels", players, seed, {"mission": "3", "bounded": False})
        rng, moves = Random(seed), []
        while not match.state.map or isinstance(match.step, Muster):
            seat = rng.choice(match.waiting)
            moves.append(new_bot(level, len(moves) + seed).choose(match, seat))
            match.play(seat, moves[-1])
            assert len(moves) <= 10 * len(match.state.heroes)
        assert all(len(hero.cards) == 9 for hero in match.state.heroes.values())


def test_normal_beats_easy_which_beats_random_and_neither_drops_a_die():
    won = {}
    for level in ("random", "easy", "normal"):
        matches = [new_match("angels", 2, n, {"mission": str(n % 3 + 1)}) for n in range(12)]
        verbs = {move.verb for n, each in enumerate(matches) for move in play_out(each, level, n)}
        assert ("drop" in verbs) == (level == "random")
        won[level] = sum(bool(each.result.winners) for each in matches)
    assert won["random"] < won["easy"] < won["normal"]
    assert won["normal"] >= 5


@pytest.mark.slow
@pytest.mark.parametrize(("players", "mission"), [(1, "1"), (2, "2"), (4, "3"), (2, "4")])
def test_a_bot_that_has_played_all_along_chooses_as_a_new_one_would(players, mission):
    old_rng = Random()
    old = Heuristic("normal", old_rng)
    for seed in range(4):
        m = new_match("angels", players=players, options={"mission": mission}, seed=seed)
        rng = Random(seed)
        while not m.result:
            moves = m.moves(seat := rng.choice(m.waiting))
            old_rng.seed(m.moves_made)
            chosen = old.choose(m, seat, moves)
            assert chosen == Heuristic("normal", Random(m.moves_made)).choose(m, seat, moves)
            m.play(seat, rng.choice(moves) if rng.random() < 0.1 else chosen)


@pytest.mark.slow
def test_effects_that_are_not_tried_would_have_been_worth_nothing(monkeypatch):
    does_nothing, skipped = trials._does_nothing, set()

    def checked(m, scope, effects):
        if does_nothing(m, scope, effects):
            skipped.add(effects[0].do)
            with monkeypatch.context() as patch:
                patch.setattr(trials, "_does_nothing", lambda *_: False)
                assert trials.Trials(m).worth(scope, effects) == 0
        return False

    monkeypatch.setattr(trials, "_does_nothing", checked)
    for seed in range(12):
        play_out(new_match("angels", 4, seed), seed=seed)
    assert skipped >= {"pull", "push", "damage", "give", "stun"}
