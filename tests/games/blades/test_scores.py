"""An authored score makes the GM's calls. The score is `small-job.yaml`."""

import pytest

from backroom import IllegalMove
from backroom.games.blades.content.sheets import Harm
from tests.games.blades.table import CRITICAL, FOUR_FIVE, ONE_TO_THREE, SIX, Table, final


def job(crew="Ann Bo", **options):
    return Table(crew, gm=False, **options)


def place(table):
    score = table.view["score"]
    return (score["obstacle"] or score["ending"])["name"]


def sail_through(table):
    """Ann takes the first approach, and marks 4 segments."""
    table.play("act 1", by="Ann")
    table.play("roll", "succeed", "roll", dice=f"{SIX} {SIX}")


def at_the_safe(**options):
    table = job("Ann", **options)
    sail_through(table)
    table.play("go 1")
    sail_through(table)
    return table


def test_a_score_waits_until_every_seat_has_a_scoundrel():
    table = job(cast=False)
    table.play("be bo", by="Ann")
    assert (table.waiting, table.moves()) == (["Bo"], ["be ann", "be cy"])
    table.submit("Bo", "scoundrel", name="Dee")
    assert place(table) == "The gate"
    with pytest.raises(IllegalMove, match="keeps the crew"):
        table.match.add_seat()


def test_a_score_is_played_through_a_fork_to_a_win():
    table = job()
    sail_through(table)
    assert table.story[-1] == "The crew is past “The gate”. The gate swings shut behind you."
    assert [table.label(x) for x in table.moves()] == ["The roof: Quiet, but steep", "The kennels"]
    table.play("go 1")
    sail_through(table)
    sail_through(table)
    assert (place(table), table.match.result.winners) == ("Rich", ["p1", "p2"])


@pytest.mark.ruling("B29")
def test_giving_up_leads_on_the_harder_way_and_at_last_to_a_loss():
    table = job()
    table.play("give-up")
    assert place(table) == "The kennels"
    table.play("give-up", "give-up")
    assert (place(table), table.match.result.winners) == ("Caught", [])


@pytest.mark.ruling("B25")
def test_the_score_sets_background_item_scale_and_danger_for_each_scoundrel():
    table = job()
    table.play("act 2", by="Bo")
    assert table.pool == {"Wreck": 0}
    table.play("withdraw", "act 2")
    assert table.pool == {"Wreck": 1, "Background": 1}
    table.roll(FOUR_FIVE)
    for _ in ("effect", "resistance"):
        assert table.pool == {"Force": 1, "Fine item": 1, "Background": 1, "Scale: a mismatch": -1}
        table.roll(FOUR_FIVE)
    table.play("accept")
    assert (table.ticks("The gate"), table.harm()) == (2, [("Cracked skull", 1)])


def test_the_score_sets_tough_and_potent_opposition():
    table = job()
    table.play("act 3", by="Bo")
    assert (table.position, table.pool) == ("desperate", {"Sway": 1, "Tough opposition": -1})
    table.roll("66")
    assert table.pool == {"Will": 1, "Potent opposition": -1}


@pytest.mark.ruling("S10")
@pytest.mark.parametrize(
    ("who", "number", "pool", "level"),
    [
        ("Ann", 2, {"Wreck": 1}, "standard"),
        ("Bo", 2, {"Wreck": 0}, "limited"),
        ("Bo", 3, {"Sway": 1}, "limited"),
    ],
)
def test_the_final_edition_reads_item_scale_and_potency_as_effect(who, number, pool, level):
    """Ann's crowbar makes up for the gate's size. Background and toughness play no part."""
    table = final(gm=False)
    table.play(f"act {number}", by=who)
    assert (table.pool, table.view["roll"]["level"]) == (pool, level)


@pytest.mark.ruling("B28")
@pytest.mark.parametrize(("number", "hindered"), [(1, True), (3, False)])
def test_harm_hinders_the_actions_of_its_attribute(number, hindered):
    table = job()
    table.set("Ann", harm=(Harm("Limp", 1, "prowess"),))
    table.play(f"act {number}")
    assert ("Lasting effect" in table.pool) == hindered


@pytest.mark.ruling("B10")
def test_a_desperate_retry_has_the_scores_worse_danger():
    table = job()
    table.play("act 1", "roll", "roll", "accept", "retry", dice="11 11")
    assert table.position == "desperate"
    assert table.view["roll"]["danger"] == {
        "name": "A long fall",
        "text": "a lasting −1d on Prowess actions, with a recovery clock of 6",
    }


@pytest.mark.ruling("B11", "B29")
def test_an_abandoned_approach_is_lost_to_the_crew_at_this_obstacle_only():
    table = job()
    table.play("act 1", "roll", "roll", "abandon approach", dice="11 66")
    assert (
        table.refusal("Bo", "act 1") == "That approach is lost at this obstacle. Try another way."
    )
    table.play("give-up", "act 1")
    assert table.pool == {"Prowl": 2, "Tough opposition": -1}


@pytest.mark.ruling("B11", "B29")
def test_the_crew_fails_an_obstacle_when_it_abandons_the_goal_or_its_last_approach():
    table = job()
    table.play("act 3", "roll", "roll", "accept", "abandon goal", dice="11 11")
    assert "The crew is beaten by “The gate”. You go the long way round." in table.story
    table.play("act 1", "roll", "roll", "abandon approach", dice="1 66")
    assert place(table) == "The safe"


@pytest.mark.ruling("B31")
def test_a_lost_opportunity_leaves_the_bigger_risk_open():
    table = job()
    table.play("gather 1", "roll", "listen", dice="6")
    table.play("act 4", "roll", "retry", "roll", "roll", "accept", dice="1 1 1")
    assert table.moves() == ["abandon approach", "retry"]
    table.play("retry", "roll", "roll", "roll", "accept", dice="6 1 1")
    assert (table.ticks("The gate"), "act 4" in table.moves()) == (1, False)


@pytest.mark.ruling("B29")
@pytest.mark.parametrize(("traumas", "then"), [(4, "The kennels"), (1, "The end of the crew")])
def test_a_crew_with_nobody_in_the_scene_fails_the_obstacle(traumas, then):
    table = job("Ann", traumas=traumas)
    table.set("Ann", stress=8)
    table.play("act 1", "roll", "roll", "pay", "trauma cold", dice="11 11")
    assert place(table) == then


@pytest.mark.ruling("B14")
def test_a_follow_up_carries_on_to_the_next_obstacle():
    table = job()
    table.play("gather 1", "roll", "listen", dice="6")
    table.play("act 4", "ask Bo", "help", "roll", "roll", "follow-up", "go 1", dice="66 4")
    assert table.waiting == ["Ann"]
    table.play("act 1")
    assert table.position == "controlled"


def test_somebody_must_act():
    table = job()
    table.play("wait", by="Ann")
    assert table.refusal("Bo", "wait") == "Nobody else is left to act."


@pytest.mark.ruling("B20")
def test_a_gang_is_for_hire_only_where_scale_counts():
    table = job()
    assert "hire" in table.moves("Ann")
    table.play("give-up")
    assert table.refusal("Ann", "hire") == "Scale plays no part at this obstacle."


@pytest.mark.ruling("B30")
def test_a_bounded_match_allows_24_attempts_at_an_obstacle():
    table = final("Ann", gm=False, bounded=True, resisting="avoids")
    for _ in range(24):
        assert place(table) == "The gate"
        table.play("act 1", "roll", "resist", dice="11 611")
    assert place(table) == "The kennels"


# Bargains and trouble clocks


@pytest.mark.ruling("B16")
def test_each_bargain_takes_its_price_and_is_offered_once():
    table = job()
    table.play("act 1", "bargain 2", "roll", "succeed", dice="611")
    table.play("bargain 2", "roll", dice="111")
    assert (table.sheet("Ann").coin, table.harm()) == (0, [("Torn hands", 1)])
    assert [x["name"] for x in table.view["bargains"]] == [
        "You make a noise.",
        "You take all night.",
    ]


def test_a_bargain_that_cannot_be_paid_cannot_be_taken():
    table = job()
    table.play("act 1", by="Bo")
    assert "cannot pay" in table.refusal("Bo", "bargain 2")


@pytest.mark.ruling("B29")
@pytest.mark.parametrize(
    ("edition", "position", "dice"), [("quickstart", "risky", 1), ("srd", "desperate", 2)]
)
def test_a_full_clock_that_leads_nowhere_puts_the_opposition_on_guard(edition, position, dice):
    table = job(edition=edition)
    table.submit("Ann", "tick", clock="alarm", ticks=4)
    assert table.story[-1] == "Alarm! Every guard is awake."
    table.play("act 1")
    assert (table.position, table.view["roll"]["dice"]) == (position, dice)


@pytest.mark.ruling("B29")
def test_a_full_clock_takes_the_crew_away_once_the_attempt_is_settled():
    """With no retry."""
    table = job()
    table.play("act 1", "bargain 4", "roll", "roll", dice="111 11")
    assert (table.ticks("Dawn"), place(table)) == (4, "The gate")
    table.play("accept")
    assert place(table) == "Caught"


@pytest.mark.ruling("B29")
@pytest.mark.parametrize(("effect", "ending"), [(SIX, "Rich"), (FOUR_FIVE, "Caught")])
def test_no_clock_undoes_the_success_that_ends_the_score(effect, ending):
    table = at_the_safe()
    table.submit("Ann", "tick", clock="dawn", ticks=3)
    table.play("act 1", "roll", "roll", "roll", "accept", dice=f"{FOUR_FIVE} {effect} 11")
    assert (table.ticks("Dawn"), place(table)) == (4, ending)


@pytest.mark.ruling("B26", "B29")
def test_the_last_scoundrel_may_retire_on_the_success_that_ends_the_score():
    table = at_the_safe(traumas=1)
    table.set("Ann", stress=8)
    table.play("act 1", "roll", "roll", "roll", "pay", "trauma cold", dice="41 66 11")
    assert (table.status(), place(table)) == ("retired", "Rich")


# Questions and secrets


@pytest.mark.ruling("B21")
@pytest.mark.parametrize(
    ("dice", "answer", "opens"),
    [
        (ONE_TO_THREE, "It is rather old.", False),
        (FOUR_FIVE, "It is damp at the foot.", False),
        (SIX, "A sewer runs beneath.", True),
        (CRITICAL, "A sewer runs to the cellar.", True),
    ],
)
def test_a_question_gets_one_answer_and_a_complete_one_opens_a_secret_way(dice, answer, opens):
    table = job()
    table.set("Ann", coin=0, effects={"insight": 2})
    table.play("gather 1", "roll", dice=dice)
    assert [x["text"] for x in table.told("answer")] == [answer]
    assert ("act 4" in table.moves("Bo")) == opens
    assert table.refusal("Bo", "gather 1") == "That has been answered."


@pytest.mark.ruling("B21", "B22")
def test_a_failed_question_gets_the_weak_answer_which_a_coin_improves():
    table = job()
    table.play("gather 2", "roll", "roll", "accept", "abandon approach", "coin", dice="11 11")
    assert table.story[-1] == "Ann gets a diminished answer. A tall servant."
    table.play("act 1")
    assert table.position == "desperate"


SECRETS = (
    *("drain", "grate", "A long fall"),  # a secret way, and a worse danger
    *("rather old", "damp", "sewer", "butler"),  # answers
    *("swings shut", "long way round", "awake", "sun is up"),  # how things turn out
    *("The roof", "slates", "kennels", "mastiffs", "dials", "count it twice", "cell is cold"),
)


@pytest.mark.parametrize("edition", ["quickstart", "srd"])
def test_nothing_of_the_score_is_shown_before_its_time(edition):
    table = job(edition=edition)
    shown = table.shown_to("Ann") + table.match.game.view_text(table.view)
    for move in ("act 4", "setup 4", "gather 3", "go 1"):
        shown += table.refusal("Ann", move)
    shown += table.refused_form("Ann", "tick", clock="door")
    assert table.refusal("Ann", "act 4") == table.refusal("Ann", "act 9")
    table.play("gather 1")
    shown += table.shown_to("Ann")
    assert [secret for secret in SECRETS if secret in shown] == []


def test_a_fork_shows_names_and_hints_but_no_scenes():
    table = job()
    sail_through(table)
    shown = table.shown_to("Ann")
    assert [x in shown for x in ("Quiet, but steep", "slates", "mastiffs")] == [True, False, False]
    assert table.match.prompt(None) == "Waiting for Ann or Bo to choose the way on."


@pytest.mark.parametrize(("edition", "grade"), [("quickstart", "complete"), ("srd", "standard")])
def test_an_answer_is_graded_in_its_editions_words(edition, grade):
    table = job(edition=edition)
    table.set("Ann", coin=0)
    table.play("gather 1", by="Ann")
    table.roll("6")
    assert table.view["score"]["obstacle"]["questions"][0]["level"] == grade
    assert any(line.startswith(f"Ann gets a {grade} answer") for line in table.story)


def test_the_crew_is_warned_when_a_failure_would_end_the_score():
    table, warned = job("Ann"), []
    while not table.match.result:
        warned.append((table.view["score"]["obstacle"]["last_chance"], table.label("give-up")))
        table.play("give-up")
    assert warned == [
        (False, "Give up on this obstacle (the next is harder, with 4 more segments)"),
        (False, "Give up on this obstacle (the next is harder, with 8 more segments)"),
        (True, "Give up, and end the score"),
    ]
