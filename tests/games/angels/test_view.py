"""What the players are shown and told: previews, reasons, secrets, text and corrections."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from unittest.mock import patch

import pytest

from backroom.engine import Match, Roll
from backroom.games.angels import game, wording
from backroom.games.angels.content.behaviour import Line
from backroom.games.angels.content.campaign import (
    Answer,
    Decision,
    Happening,
    Spawn,
    Stage,
    Trigger,
)
from backroom.games.angels.content.cards import Boost, Modifiers, Part, Scar
from tests.games.angels.table import ATTACK, MOVE, SURVIVE, Table, trick

ROOMS = """
    +-+-+-+-+-+-+-+
    |y|A . . . . r|
    + + + + + + + +
    |.|B c . # .D.|
    +-+-+-+-+-+-+-+"""


# Previews


def test_a_moves_preview_has_the_squares_that_are_then_offered():
    table = Table(ROOMS, card=trick(Part("move", 1), dice=1))
    seen, found = table.preview("trick"), {}
    assert (seen["squares"], seen["lucky_squares"]) == (["C1"], ["D1", "E1", "D2"])
    for face in "34":
        table = Table(ROOMS, card=trick(Part("move", 1), dice=1))
        table.use("trick", "keep", dice=face)
        found[face] = set(table.options("move"))
    assert found == {"3": {"C1"}, "4": {"C1", "D1", "E1", "D2"}}


def test_the_texts_of_a_card_in_play_count_changes_to_its_range():
    table = Table("B A . . . r", card=trick(ongoing=Modifiers(range=1)))
    table.set("ada", track="- - - trick")
    table.use("volley", dice="33")
    action = table.view["action"]
    assert [x["text"] for x in action["parts"]] == ["Attack 1 at range 4."]
    assert [x["texts"] for x in action["ways"]] == [["Attack 1 at range 4."]]


def ends_of_assigning(m, uses=()):
    """Each pairing of dice and uses that the rules allow, with the match that it leads to."""
    offered = [x for x in m.moves("p1") if x.verb == "use"]
    if not offered:
        yield tuple(sorted(uses)), m
    for use in offered:
        world = m.clone()
        world.play("p1", use)
        yield from ends_of_assigning(world, (*uses, (m.state.action.faces[0], str(use))))


@pytest.mark.parametrize(
    "parts",
    [
        (Part("move", 1),),
        (Part("attack", 1, 4),),
        (Part("interact", 1, 2),),
        (Part("move", 1), Part("attack", 1, 4)),
        (Part("attack", 1, 4), Part("move", 1)),
    ],
    ids=lambda parts: "-".join(each.do for each in parts),
)
def test_the_ways_to_use_dice_lead_to_the_moves_that_are_then_listed(parts):
    for faces in combinations_with_replacement("123456", 2):
        table = Table("B A . . . r\n. . c . . .", card=trick(*parts, dice=2))
        table.use("trick", dice="".join(faces))
        ways = {tuple(map(tuple, way["uses"])): way for way in table.view["action"]["ways"]}
        table.play("keep")
        ends = list(ends_of_assigning(table.match))
        assert set(ways) == {uses for uses, _ in ends}, faces
        for uses, end in ends:
            way, action = ways[uses], end.view(None)["action"]
            promised = {f"move {square}" for square in way["squares"]}
            if aim := way["aim"]:
                promised |= {f"{aim['verb']} {target['id']}" for target in aim["targets"]}
            assert promised == set(end.moves("p1")) - {"stay", "skip"}, (faces, uses)
            assert way["texts"] == [each["text"] for each in action["parts"]]
            assert way["movement"] == action["movement"]


class ChanceAskedError(Exception):
    pass


def futures(m, move: str, script=(), chance=Fraction(1)):
    """Every way that chance could answer this move, with how likely it is."""
    ask = Match.ask_chance

    def scripted(world, question):
        if not world.script:
            raise ChanceAskedError(question)
        return ask(world, question)

    world = m.clone()
    world.script = list(script)[::-1]
    try:
        with patch.object(Match, "ask_chance", scripted):
            world.play("p1", move)
    except ChanceAskedError as asked:
        (question,) = asked.args
        if isinstance(question, Roll):
            ways = Counter(tuple(sorted(x)) for x in product(range(1, 7), repeat=question.dice))
        else:
            ways = Counter({(kind,): n for kind, n in enumerate(question.counts) if n})
        for outcome, n in ways.items():
            yield from futures(m, move, (*script, outcome), chance * n / ways.total())
    else:
        yield world, chance


def play_out(m, *wanted: str):
    """Every end of the action, always making the first of these moves that is offered."""
    move = next(x for x in wanted if x in m.moves("p1"))
    for world, chance in futures(m, move):
        if world.state.actions == 1 and world.state.action is None and "rest" in world.moves("p1"):
            yield world, chance
        else:
            yield from ((end, chance * more) for end, more in play_out(world, *wanted))


@pytest.mark.parametrize("boosted", [False, True])
def test_the_chances_to_hurt_and_destroy_are_those_of_every_roll_played_out(boosted):
    table = Table("B A r", drone={"shields": 2, "health": 3})
    table.set("ada", tokens=("red",))
    (seen,) = table.preview("volley", "boosted" if boosted else "preview")["targets"]
    slot = "slot 2" + " boost" * boosted
    hit = defeat = 0
    for end, chance in play_out(
        table.match, "play volley", slot, "keep", "use plus 1", "attack red-1", "stay"
    ):
        enemy = end.state.enemies.get("red-1")
        hit += chance * (enemy is None or enemy.health < 3)
        defeat += chance * (enemy is None)
    assert (seen["hit"], seen["defeat"]) == (float(hit), float(defeat))
    assert 0 < defeat < hit


def test_the_chances_to_open_and_bust_are_those_of_every_draw_played_out():
    table = Table("B A c", card=trick(Part("interact", 1), dice=1))
    table.use("hack", "interact crate-1", "stop red", draws="red")
    table.state.actions = 2
    (seen,) = table.preview("trick")["targets"]
    wanted = ["play trick", "slot 2", "keep", "use plus 1", "interact crate-1", "draw", "stop red"]
    ends = Counter()
    for end, chance in play_out(table.match, *wanted, "stay"):
        for _, kind, _ in end.log.read(None, 0):
            ends[kind] += chance
    assert (seen["success"], seen["bust"]) == (float(ends["success"]), float(ends["bust"]))
    assert min(ends["success"], ends["bust"]) > 0


def test_the_next_draws_odds_are_in_its_label():
    """Of 34 tokens, 9 reds make the set and 5 whites bust."""
    table = Table("B A c")
    table.use("hack", "interact crate-1", "draw", draws="red white")
    assert table.label("draw") == "Draw: 26% to open it now, 15% to bust"


# Secrets


def with_secrets(word: str, line: Line, **options) -> Table:
    news = {"cutscene": (word,), "enemies": (Spawn("Drone", "red", "D1", name=word),)}
    asked = Decision(word, (Answer(word, word), Answer("No.", word)))
    return Table(
        "c A B . r y",
        red=[line],
        yellow=[MOVE],
        options=options,
        then=[Happening(**news)],
        stage={"triggers": (Trigger(at=3, **news),)},
        later=[Stage(word, SURVIVE, len(word), start=(Happening(**news),), decision=asked)],
        aftermath={"lost": (word,), "decisions": (asked,), "companions": (word,)},
    )


@pytest.mark.ruling("A26")
def test_nothing_that_is_sent_depends_on_the_cards_far_side_or_the_script_ahead():
    one, other = with_secrets("Pip", ATTACK), with_secrets("Rook", Line("jam", "all"))
    for move in ("play hack", "interact crate-1"):
        assert one.sent("p1") == other.sent("p1")
        assert game.view_text(one.view) == game.view_text(other.view)
        for guess in ("play pip", "attack red-2", "move D9", "decide 1 ada"):
            assert one.refusal(guess) == other.refusal(guess)
        for table in (one, other):
            table.play(move, draws="red" * move.startswith("interact"))


@pytest.mark.ruling("A26")
def test_the_preview_option_shows_the_next_side():
    hidden, shown = (with_secrets("Pip", ATTACK, preview=x).view for x in (False, True))
    assert hidden["mission"]["behaviour"]["next"]["lines"] is None
    assert shown["mission"]["behaviour"]["next"]["lines"] == ["Attack the nearest hero."]


@pytest.mark.ruling("A25")
@pytest.mark.parametrize(("board", "colour"), [("A B . r", "red"), ("A B o y", "yellow")])
def test_with_one_colour_on_the_map_its_side_is_face_up_from_the_start(board, colour):
    card = Table(board, **{colour: [ATTACK]}).view["mission"]["behaviour"]
    side = {"side": colour, "lines": ["Attack the nearest hero."]}
    assert (card["showing"], card["next"]) == (side, side)


@pytest.mark.ruling("A27")
def test_orange_enemies_alone_leave_the_far_side_hidden():
    card = Table("A B . o", red=[ATTACK]).view["mission"]["behaviour"]
    assert card["next"] == {"side": "red", "lines": None}


def test_a_refusal_does_not_say_which_cards_are_still_to_be_earned():
    table = Table("A B", until="muster", options={"mission": "2"})
    assert table.refusal("take ada leap") == table.refusal("take ada nonesuch")


@pytest.mark.parametrize(("mission", "earned"), [("1", []), ("2", ["lance", "pip", "stim"])])
def test_a_card_is_shown_only_once_it_is_earned(mission, earned):
    rewards = {"companions": ("Pip",), "cards": ("Stim",)}
    table = Table("A B", until="muster", options={"mission": mission}, aftermath=rewards)
    shown, later = table.sent("p1").lower(), {"lance", "leap", "pip", "rook", "stim", "flare"}
    assert sorted(table.view["earned"]) == earned
    assert sorted(key for key in later if f"'{key}'" in shown) == earned


# Refusals


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], "play lance", "Ada has no such card."),
        ([], "play trick", "Trick is cooling down. It comes back when it leaves the track."),
        ([], "play cannon", "Cannon needs slot 4 to be free. Rest to make room."),
        (["play volley"], "slot 1", "Volley goes in a slot from 2 to 4, which must be free."),
        (["play volley"], "slot 2 boost", "This boost costs a red personality token."),
        (["play shot"], "slot 1 boost", "Shot has no boost."),
        (["play step"], "move Z9", "The squares are A1 to G2."),
        (["play step"], "move B1", "Ada is there already."),
        (["play step"], "move C2", "C2 is not free."),
        (["play step"], "move E2", "E2 is not free."),
        (["play step"], "move A2", "Walls, closed doors or figures block every way to A2."),
        (["play step"], "move F1", "F1 is 4 steps away, which is more than Ada can move."),
        (["play hack", "slot 1"], "move C1", "Ada has no movement to spend."),
        (["play hack", "slot 1"], "interact yellow-1", "Ada cannot see Drone."),
        (["play hack", "slot 1"], "interact bo", "This card cannot target Bo."),
        (
            ["play hack", "slot 1"],
            "interact red-1",
            "The range to Drone is 5, and this card reaches 1.",
        ),
    ],
)
def test_a_refusal_names_the_rule(before, move, reason):
    table = Table(ROOMS, options={"card_slot": "any"})
    table.set("ada", track="- - - trick")
    table.play(*before)
    assert table.refusal(move) == reason


def test_refusals_of_turns_rerolls_and_draws():
    table = Table("c A B C", card=trick(Part("interact", 2), dice=1), players=3, until="who")
    assert table.refusal("go bo") == "That hero is another player’s."
    table.play("go ada")
    assert table.refusal("rest", by="p2") == "It is not your turn. It is Ada’s turn."
    table.use("trick", dice="3")
    assert table.refusal("reroll 4") == "No die shows that face."
    table.set("ada", focus=0)
    assert table.refusal("reroll 3") == "A reroll costs 1 focus, and you have none."
    table.play("keep", "interact crate-1", "draw", draws="red blue")
    assert table.refusal("draw") == "There are no draws left."
    assert table.refusal("stop purple").startswith("Name a colour that you hold.")


def test_a_hero_who_has_acted_waits_for_the_next_round():
    table = Table("A B C", until="who")
    table.state.heroes["cy"].seat = "p1"
    table.wait("ada")
    assert table.refusal("go ada") == "Every hero takes a turn before anyone takes a second."


# Words


@pytest.mark.parametrize(
    ("part", "text"),
    [
        (Part("attack", 2, unblockable=True), "Attack [2] at range 1, unblockable."),
        (
            Part("attack", 2, 4, blast=True),
            "Attack [2] at range 4, also hitting enemies beside the target.",
        ),
        (Part("shield", 2, brackets=False), "You gain 2 shields."),
        (Part("focus", 1, 3), "A hero within 3 gains [1] focus."),
        (Part("heal", 1, 2), "A hero within 2 removes [1] damage card, and gets up if down."),
        (Part("rest", 2), "You Rest [2] times."),
        (Part("lead", 3, 4), "Another hero within 4 may move [3]."),
        (Part("push", 2), "Push an enemy within 1 back [2] squares."),
        (Part("stun", range=3), "An enemy within 3 misses its next activation."),
    ],
)
def test_a_cards_text_says_what_it_does(part, text):
    assert wording.part(part) == text


def test_the_texts_of_boosts_scars_and_lines():
    boost = Boost("red", 1, dice=1, also=Part("shield", brackets=False))
    assert (
        wording.boost(boost, [Part("attack")])
        == "+1 damage. Roll 1 more die. Then you gain 1 shield."
    )
    reach = Boost("red", 2, range=3)
    assert (
        wording.boost(reach, [Part("heal"), Part("shield")])
        == "Remove 2 more damage cards. +3 range for the healing."
    )
    assert wording.boost(Boost("red", 3), [Part("lead")]) == "The other hero may move 3 further."
    scar = Scar("Burns", Modifiers(armor=-1, dice=-1), fewer_shields=2)
    assert wording.scar(scar) == "2 fewer shields, −1 die, take 1 more damage per hit"
    line = Line("move", "fewest_shields", steps=-1)
    assert wording.line(line) == "Move towards the hero with the fewest shields (−1 step)."


@pytest.mark.parametrize(
    ("second", "text"),
    [("attack", "Move 2 further."), ("move", "Move 2 further for the first move.")],
)
def test_a_boost_says_which_of_several_parts_it_raises(second, text):
    table = Table("A B", card=trick(Part("move"), Part(second), boost=Boost("red", 2)))
    table.set("ada", tokens=("red",))
    table.play("play trick")
    assert table.label("slot 1 boost") == f"Slot 1, with a red token: {text}"
    assert table.preview("trick", "boosted")["amount"] == 3


def test_the_muster_as_text_shows_what_a_full_hand_could_swap_for():
    rewards = {"companions": ("Rook",), "cards": ("Stim",)}
    table = Table("A B T", until="muster", players=1, options={"mission": "2"}, aftermath=rewards)
    assert "Trick, Rook, Lance\n    Could take: Stim\n" in game.view_text(table.view)
    assert {game.heading(move) for move in table.match.moves("p1")} == {
        None,
        "Start Ada on another square",
        "Start Bo on another square",
    }


def test_the_story_of_a_turn():
    table = Table("B A . . r", red=[MOVE, ATTACK], drone={"shields": 1, "damage": 3})
    start = len(table.story)
    table.use("volley", "reroll 3", "keep", "attack red-1", dice="32 1")
    table.play("rest", draws="limp")
    assert table.story[start:] == [
        "Ada plays Volley.",
        "Ada rolls: shield; +2.",
        "Ada rerolls “shield”: +1.",
        "Ada hits Drone (red 1) for 4, less 1 for its shields: 2 health left.",
        "Ada rests.",
        "The red enemies act.",
        "Drone (red 1) moves 2 steps to C1, bringing Ada into range "
        "(nearest: 2 steps, and Bo cannot be reached).",
        "Drone (red 1) attacks Ada for 3: 2 shields lost, 1 damage card "
        "(the only hero in range and sight).",
        "Ada draws Limp, which takes slot 2.",
        "Bo’s turn.",
    ]


def test_the_board_can_be_read_as_text():
    table = Table(ROOMS)
    table.use("step")
    text = game.view_text(table.view)
    assert (
        "     A   B   C   D   E   F   G \n"
        "   +---+---+---+---+---+---+---+\n"
        " 1 |y1 |ADA  o   o   o   .  r1 |\n"
        "   +   +   +   +   +   +   +   +\n"
        " 2 | . |BO  [+]  o  ###  . D . |\n"
        "   +---+---+---+---+---+---+---+\n"
    ) in text
    assert "Door between F2 and G2. Crate at C2." in text
    assert max(map(len, text.splitlines())) <= 80


# Corrections


def test_the_table_can_correct_a_hero_an_enemy_and_the_turn_track():
    table = Table("A B . r y")
    table.correct("hero", who="ada", shields=1, focus=2, square="c1")
    table.correct("enemy", who="red-1", health=0)
    table.correct("turns", turns=3)
    assert (table.picture, table.hero().shields, table.state.turns) == (". B A . y", 1, 3)
    assert table.story[-3:] == [
        "Ada: shields from 2 to 1; from A1 to C1.",
        "Drone (red 1): health from 5 to 0.",
        "The turn track goes from 20 to 3.",
    ]


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"focus": 0, "shields": 3}, "Ada’s shields cannot be more than 2."),
        ({"focus": 0, "square": "B1"}, "B1 is not free."),
        ({"square": "C1"}, "C1 is not free."),
        ({"square": "Q7"}, "The squares are A1 to C1."),
        ({"square": "A1"}, "Fill in what to change."),
    ],
)
def test_a_correction_that_cannot_be_changes_nothing(values, reason):
    assert Table("A B #").refused_form("hero", who="ada", **values) == reason


def test_nothing_is_corrected_in_the_middle_of_an_action():
    table = Table("A B r")
    table.use("shot")
    assert [form.name for form in table.match.forms("p1")] == ["narrate", "real_dice"]
