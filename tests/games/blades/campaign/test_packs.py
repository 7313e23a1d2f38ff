"""Which scores a pack's campaign plays, and what is wrong with a campaign that a user writes."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

import backroom
from backroom.engine import find_game
from backroom.engine.packs.loader import read_pack
from backroom.games.blades.content.score import Campaign as Written
from backroom.games.blades.content.score import Finale, Terms
from tests.games.blades.campaign.table import Campaign, as_other, three_jobs
from tests.games.blades.table import small_job

GAME = find_game("blades")
LEDGER, ISLAND, TRAM = "The Drowned Ledger", "An Island for Sale", "The Last Tram"
LATER = ["The Late Witness", "Gas Until Dawn", "The Wedding Spoons"]
PAGE = Path(__file__).parents[4] / "docs/games/blades-campaign.md"


def start(pack):
    return backroom.new_match("blades", options={"campaign": True}, pack=pack)


def names(match):
    return [each["name"] for each in match.guide()["campaign"]["scores"]]


@pytest.mark.slow
@pytest.mark.ruling("CA1")
def test_a_pack_plays_its_own_score_and_then_ours(tmp_path):
    assert names(start(None)) == [LEDGER, ISLAND, TRAM, *LATER]
    assert names(start("the-last-tram")) == [TRAM, LEDGER, ISLAND, *LATER]
    assert names(start(GAME.folder / "starter.yaml")) == ["The Bell", LEDGER, ISLAND, TRAM, *LATER]
    (path := tmp_path / "mine.yaml").write_text("extends: an-island-for-sale\nname: My Island")
    assert names(start(path)) == ["My Island", LEDGER, TRAM, *LATER]
    assert (start(None).pack.campaign.plays, start(None).pack.campaign.must_win) == (3, 2)


@pytest.mark.ruling("CA1")
def test_scores_that_need_other_actions_are_left_out_unless_they_are_named():
    table = Campaign(pack=small_job())
    assert names(table.match) == ["The Small Job"]
    assert table.win().until("over").match.result.winners
    with pytest.raises(backroom.SetupError, match="'The Last Tram' does not fit this pack"):
        Campaign(pack=replace(small_job(), campaign=Written(scores=(TRAM,))))
    with pytest.raises(backroom.SetupError, match="only 1 score to win"):
        Campaign(pack=replace(small_job(), campaign=Written(must_win=2)))


def test_a_stored_match_holds_every_score_that_it_will_play(monkeypatch):
    saved = start(None).save()
    monkeypatch.setattr("backroom.games.blades.definition.load_pack", None)
    match = backroom.load_match(saved)
    assert GAME.complete_pack(match.options, match.pack) is match.pack
    assert match.pack.series[2].obstacles[0].name == "Candle Street stop"
    assert backroom.new_match("blades").pack.other_scores == ()


def test_the_shipped_terms_name_factions_of_the_city():
    pack = start(None).pack
    named = {name for each in pack.series for name in (each.terms.target, each.terms.helps)}
    assert len(named) == 11
    assert named <= {each.name for each in pack.factions}


@pytest.mark.slow
def test_the_manuals_campaign_plays_as_it_says(tmp_path):
    text = re.findall(r"(?s)```yaml\n(.*?)```", PAGE.read_text("utf-8"))[0]
    (path := tmp_path / "winter.yaml").write_text(text, "utf-8")
    match = start(path)
    assert names(match) == ["The Poor Box", TRAM, LEDGER]
    assert (match.guide()["name"], match.guide()["campaign"]["must_win"]) == ("The Wet Winter", 3)
    with pytest.raises(backroom.PackError, match=r"line \d+.*No score 'The Last Trum'"):
        read_pack(GAME, text.replace(TRAM, "The Last Trum"), "winter.yaml")


def written(**keys):
    return replace(three_jobs(), campaign=Written(**keys))


@pytest.mark.ruling("CA12")
def test_the_crew_chooses_each_score_after_the_first():
    table = Campaign(pack=written(plays=2, must_win=1)).lose().until("campaign_pick")
    assert (table.moves(), table.view["campaign"]["order"]) == (["score 2", "score 3"], [0, None])
    assert table.label("score 3") == "The Third: It pays 6 coin."
    assert "already played" in table.refusal("Ann", "score 1")
    table.play("score 3", by="Bo")
    assert (table.view["score"]["name"], table.view["campaign"]["order"]) == ("The Third", [0, 2])
    assert "1 of 2 scores" in table.win().until("over").match.result.summary
    assert GAME.wins(table.match, "p1") == ["The Third"]


def with_second(name="The Second", **changes):
    return replace(small_job(), other_scores=(as_other(small_job(), name, **changes),))


@pytest.mark.parametrize(
    ("pack", "place", "problem"),
    [
        (written(plays=4), ("campaign", "plays"), "only 3 scores to play"),
        (written(plays=2, must_win=3), ("campaign", "must_win"), "only 2 scores"),
        (written(must_win=4), ("campaign", "must_win"), "only 3 scores"),
        (written(scores=("The Second",)), ("other_scores", 1), "Nothing plays 'The Third'"),
        (written(scores=("The Second", "The Third", "the third")), ("campaign",), "already"),
        (written(finales=(Finale("Won", "Yes.", 2),)), ("campaign", "finales"), "wins: 0"),
        (written(finales=(Finale("A", "a", 0), Finale("B", "b", 0))), ("campaign",), "Another"),
        (with_second("The Small Job"), ("other_scores", 0, "name"), "own score"),
        (with_second(clocks=()), ("other_scores", 0, "obstacles"), "No clock 'Alarm'"),
        (
            with_second(terms=Terms(favored=("social",), guarded=("social",))),
            ("other_scores", 0, "terms"),
            "also `favored`",
        ),
    ],
)
def test_a_mistake_is_named_at_its_place(pack, place, problem):
    at, text = next(iter(GAME.pack_problems(pack)))
    assert at[: len(place)] == place
    assert problem in text
