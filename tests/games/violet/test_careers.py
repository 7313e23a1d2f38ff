"""A Rogue's career: what a heist adds to it, and how it reaches the next one."""

import json

import pytest

from backroom import IllegalMove, SetupError, load_match, new_match, next_match
from backroom.games.violet import game
from backroom.games.violet.content import careers
from tests.games.violet.table import CAPER, Table

SHORT = "going-going-gone"


def career_file(name="Ann", **keys):
    rogue = {"name": name, "traits": ["Calm", "Expert", "Witty"], **keys}
    return json.dumps({"rogues": [rogue]})


def won(**options):
    """Ann burns a Crime of five dice, and so has a Bonus. Bo has none."""
    table = Table({"Ann": "5x2", "Bo": ""}, phase=CAPER, bail="glory", payout="4x3", **options)
    table.act("Ann", 6, 1, 2, 3, 4, 5)
    table.play("burn Ann:5x2")
    table.finish()
    table.rolls(4, 4, 4, 4, 1)
    table.rolls(1, 2, 3, 4)
    return table.match


def ready(match):
    for seat in match.waiting:
        match.play(seat, match.moves(seat)[0])
    return match


def saved(match, seat):
    (text,) = game.files(match, seat).values()
    return text


@pytest.mark.ruling("H18")
def test_the_same_rogues_go_on_to_the_heist_of_their_choice_with_their_record():
    first = won()
    assert [each.key for each in game.sequels(first)] == [
        *("bring-the-house-down", SHORT, "high-water", "leaded-gasoline")
    ]
    match = load_match(ready(next_match(first, SHORT, seed=1)).save())
    ann, bo = match.state.rogues.values()
    assert (match.pack.name, ann.seat, bo.seat) == ("Going, Going, Gone", "p1", "p2")
    assert (bo.name, bo.career.pulled, bo.career.won, bo.career.take) == ("Bo", 1, 1, 4)
    assert bo.career.heists == (careers.Job("Leaded Gasoline", "won", 4),)
    assert "Ann is back, after 1 heist, 1 won, and a take of 4 dice." in match.recap(None)


@pytest.mark.ruling("H19")
def test_bonuses_become_one_crime_of_two_dice_which_the_house_is_paid_for():
    s = ready(next_match(won(), SHORT)).state
    assert [(x.owner, str(x.set)) for x in s.crimes.values()] == [("r1", "2x4")]
    assert (s.house_pool, s.payout) == (1, None)


@pytest.mark.ruling("H19")
def test_no_record_gives_more_and_a_keepsake_lasts_one_heist():
    keepsake = {"name": "Yacht", "dice": 2, "face": 6}
    famous = career_file(pulled=500, won=500, take=3000, keepsake=keepsake)
    match = ready(new_match("violet", 1, 1, {"careers": famous, "smallest_crew": 1}))
    assert [str(crime.set) for crime in match.state.crimes.values()] == ["2x6"]
    for move in ("bail", "concede", "continue"):
        match.play("p1", move)
    (after,) = careers.read(saved(match, "p1")).rogues
    assert (after.pulled, after.won, after.keepsake) == (501, 500, None)
    assert after.heists == (careers.Job("Leaded Gasoline", "caught", 0),)
    with pytest.raises(SetupError, match="from 1 to 2"):
        new_match("violet", options={"careers": career_file(keepsake=keepsake | {"dice": 3})})


@pytest.mark.ruling("H18")
def test_a_downloaded_career_can_be_brought_to_any_table_and_given_new_traits():
    match = new_match("violet", 1, pack=SHORT)
    asked = match.question("p1")
    match.submit("p1", "career", {"file": saved(won(), "p1")})
    assert match.question("p1") != asked
    traits = {"first": "Brazen", "second": "Calm", "fourth": "Witty"}
    renamed = match.clone()
    match.submit("p1", "own_rogue", {"name": "Ann", **traits})
    renamed.submit("p1", "own_rogue", {"name": "Zed", **traits})
    ann = match.state.rogues["r1"]
    assert (ann.traits[0], ann.career.won, len(match.state.rogues)) == ("Brazen", 1, 3)
    assert (renamed.state.rogues["r1"].career, renamed.state.crimes) == (None, {})


@pytest.mark.ruling("H18")
def test_a_trait_that_the_next_heist_lacks_is_replaced():
    brazen = career_file(traits=["Brazen", "aggressive", "Witty"])
    match = new_match("violet", 3, options={"careers": brazen})
    assert match.state.rogues["r1"].traits == ("Calm", "Aggressive", "Witty")
    assert "This heist has no Brazen, so Ann is Calm instead." in match.recap(None)


def test_a_lone_player_brings_three_rogues_and_no_more():
    crew = [json.loads(career_file(name))["rogues"][0] for name in ("A", "B", "C", "D")]
    match = ready(new_match("violet", 1, options={"careers": json.dumps({"rogues": crew})}))
    assert [rogue.name for rogue in match.state.living()] == ["A", "B", "C"]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (career_file(pulled=1, heists=[{"heist": "X", "ended": "killed"}]), "Ann was killed in X"),
        (career_file(won=3), "more heists, or wins"),
        (career_file(traits=["Calm", "calm", "Witty"]), "three different traits"),
        ("just words", "The career"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused(text, problem):
    with pytest.raises(IllegalMove, match=problem):
        new_match("violet").submit("p1", "career", {"file": text})


def test_the_longest_careers_of_a_full_crew_fit_the_option():
    job = careers.Job("🎭" * 80, "got_away", 6)
    rogue = careers.Career(
        "🎭" * 80, ("Calm", "Expert", "Witty"), 99, 0, 0, (job,) * careers.KEPT_HEISTS
    )
    match = new_match("violet", 8, options={"careers": careers.as_text([rogue] * 8)})
    assert len(match.state.rogues) == 8
