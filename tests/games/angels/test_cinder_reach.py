"""The later missions of Cinder Reach, and what its first three still promise to other packs."""

import re
from hashlib import sha256
from itertools import combinations
from pathlib import Path
from statistics import mean

import pytest

from backroom import new_bot, new_match
from backroom.engine import as_key, load_pack
from backroom.games.angels import game
from backroom.games.angels.content.effects import Condition
from backroom.games.angels.content.entries import every
from backroom.games.angels.rules import aftermath, missions, muster, turns
from backroom.games.angels.state import mission_of, stage_of
from backroom.testing import CHECKS, Trial

PACK = load_pack(game, None)
PAGE = (Path(__file__).parents[3] / "docs/games/angels-packs.md").read_text(encoding="utf-8")
(THREE_MISSIONS,) = (
    x for x in re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL) if "Three Nights" in x
)


def play_until(match, kinds):
    bot = new_bot("normal", 0)
    while not (match.result or isinstance(match.step, kinds)):
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    return match


def campaign_at(number, pack=None):
    """A campaign whose missions before this one were won, as its first hero is chosen."""
    match = play_until(new_match("angels", 2, 1, {"mission": "campaign"}, pack), muster.Muster)
    match.stack[:] = [aftermath.CatchUp(number - 1)]
    match.advance(None, None)
    return play_until(match, turns.Who)


def check_after_removing(match, *names):
    state = match.state
    state.things = {key: x for key, x in state.things.items() if x.name not in names}
    state.enemies = {}
    match.stack[:] = [missions.CHECK]
    match.advance(None, None)


def win(match):
    aftermath.end_mission(match, "won")
    match.advance(None, None)
    if not play_until(match, aftermath.Onward).result:
        play_until(match, turns.Who)


def extending(tmp_path, text):
    path = tmp_path / "mine.yaml"
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("cracked", "follows", "companion"),
    [
        ("Cell Lock", "The Star Witness", "young_marsh"),
        ("Purser’s Safe", "Hostile Takeover", "the_going_concern"),
    ],
)
def test_what_is_saved_from_the_smelter_decides_the_next_mission(cracked, follows, companion):
    match = campaign_at(4)
    check_after_removing(match, "Furnace Feed")
    assert stage_of(match).name == "Going, Going"
    check_after_removing(match, cracked)
    assert stage_of(match).name == "Gone"
    win(match)
    assert mission_of(match).name == follows
    win(match)
    assert mission_of(match).name == "The Last Instalment"
    assert match.state.story.companions[-1] == companion
    win(match)
    assert match.result.summary.startswith("The team has won Cinder Reach.")


@pytest.mark.parametrize(("number", "won"), [(4, 3), (5, 4), (6, 4), (7, 5)])
def test_a_later_mission_alone_has_the_rewards_of_one_path(number, won):
    match = play_until(new_match("angels", 2, 1, {"mission": str(number)}), muster.Muster)
    story = match.state.story
    assert (match.state.mission + 1, story.won) == (number, won)
    assert ("codes_taken" in story.flags) == (number == 6)
    assert ("witness_freed" in story.flags) == (number in (5, 7))
    for hero in match.state.heroes.values():
        assert muster.own_cards(match, hero)[-1] == as_key(PACK.hero[hero.key].locked[won - 1])


def test_the_action_numbers_of_the_three_mission_campaign_stay():
    moves = list(game.vocabulary.moves(PACK))
    assert sha256("\n".join(moves[:1316]).encode()).hexdigest().startswith("f95ac638588f4fc8")
    assert game.vocabulary.outcomes(PACK) == 9
    assert {"hero sunniva", "play flashover", "take brakka pile_driver"} <= set(moves[1316:])


def test_the_documented_lines_end_the_campaign_at_its_third_mission(tmp_path):
    match = campaign_at(3, extending(tmp_path, THREE_MISSIONS))
    assert len(match.pack.heroes) == 6
    win(match)
    assert match.result.winners == ["p1", "p2"]


@pytest.mark.parametrize(
    "change",
    [
        "missions: [{name: The Write-Off, remove: true}]",
        "missions: [{name: The Write-Off, stages: [{name: Settlement, turns: 9}]}]",
        "heroes: [{name: Brakka, locked: [Cave-in]}]",
        "replace: [enemies]\nenemies:\n"
        + "".join(f"  - {{name: {x.name}, health: 3}}\n" for x in PACK.enemies[:7])
        + "missions:\n"
        + "".join(f"  - {{name: {x.name}, remove: true}}\n" for x in PACK.missions[3:]),
    ],
    ids=["no third mission", "a longer third mission", "fewer locked cards", "its own enemies"],
)
def test_the_later_content_does_not_lean_on_what_a_pack_may_have_changed(tmp_path, change):
    path = extending(tmp_path, f"extends: cinder-reach\nname: Mine\n{change}")
    assert load_pack(game, path).name == "Mine"


def test_every_hero_first_unlocks_an_attack_and_no_mission_asks_who_they_are():
    assert {PACK.card[as_key(x.locked[0])].kind for x in PACK.heroes} == {"attack"}
    assert not [x for x in every(Condition, *PACK.missions) if x.count == "heroes" and x.named]


@pytest.mark.slow
def test_no_hero_decides_the_first_mission():
    won = {}
    for number, pair in enumerate([*combinations(PACK.hero, 2)] * 8):
        match = new_match("angels", 1, number)
        for hero in pair:
            match.play("p1", f"hero {hero}")
        won.setdefault(pair, []).append(bool(play_until(match, ()).result.winners))
    overall = mean(x for each in won.values() for x in each)
    for hero in PACK.hero:
        own = mean(x for pair, each in won.items() if hero in pair for x in each)
        assert abs(own - overall) < 0.15, hero


@pytest.mark.slow
@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize(("number", "players"), [("4", 3), ("5", 2), ("6", 1), ("7", 4)])
def test_a_later_mission_keeps_the_engines_promises(check, number, players):
    check(Trial("angels", players, 1, "skilled", {"mission": number}, longest=40))
