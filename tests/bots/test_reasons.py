"""A reason in advice is true of the move itself. Each claim is checked by making the move."""

import re
from collections import Counter
from random import Random

import pytest

import backroom
from backroom.bots.reasons import reason
from backroom.engine import Scout
from backroom.games.violet.rules.objectives import is_met
from tests.engine.toy import after_rolling


def choices(game, seeds=(0, 1)):
    """Some moves at each question of games between bots, each with its reason."""
    for seed in seeds:
        match, bot = backroom.new_match(game, 2, seed), backroom.new_bot("normal", seed)
        rng = Random(seed)
        while not match.result:
            moves = match.moves(seat := match.waiting[0])
            world = match.imagine(seat, seed)
            for move in rng.sample(moves, min(4, len(moves))):
                yield match, seat, move, reason(world, seat, move)
            match.play(seat, bot.choose(match, seat))


def named(things, name):
    return [each for each in things.values() if each.name == name]


def told(news, kind, **data):
    return any(x["kind"] == kind and data.items() <= x["data"].items() for x in news)


def on_agendas(m, seat, name):
    """From the seat's own agenda and the two that it shares, as they were dealt."""
    at = m.seats.index(seat)
    held = m.state.players[seat].agenda, m.state.shared[at], m.state.shared[at - 1]
    return any(m.pack.scene[key].name == name for each in held for key in m.pack.wants[each])


END = r"(?= and |\.$)"
# For each claim: whether it holds, from the states before and after, the new events, and its parts.
CLAIMS = {
    "violet": {
        rf"gets rid of (.+?){END}": lambda was, now, news, name: (
            len(named(now.state.threats, name)) < len(named(was.state.threats, name))
        ),
        r"costs (\w+) a Flash": lambda was, now, news, name: (
            named(now.state.rogues, name)[0].next_slot
            == named(was.state.rogues, name)[0].next_slot - 1
        ),
        rf"meets (.+?){END}": lambda was, now, news, name: any(
            is_met(now.state, x) > is_met(was.state, x)
            for x in was.state.objectives
            if x.name == name
        ),
    },
    "blades": {
        r"brings ([\w ]+)’s stress to (\d)": lambda was, now, news, name, stress: (
            named(was.state.sheets, name)[0].stress < int(stress)
            and any(
                x["kind"] == "stress" and name in x["text"] and f"{stress} of" in x["text"]
                for x in news
            )
        ),
        r"brings “(.+?)” to (\d+)": lambda was, now, news, name, ticks: told(
            news, "tick", name=name, ticks=int(ticks)
        ),
    },
    "angels": {
        r"spends (\d) focus": lambda was, now, news, spent: (
            was.state.heroes[was.state.active].focus - now.state.heroes[was.state.active].focus
            == int(spent)
        ),
        r"gets rid of [\w ]+ \((\w+) (\d)\)": lambda was, now, news, *enemy: told(
            news, "hit", enemy="-".join(enemy), left=0
        ),
    },
    "shuffle": {
        r"on (none of )?your agendas (into|out of)": lambda was, now, news, none, way: (
            (news[0]["data"]["to"] == "midtown") == (way == "into")
            and on_agendas(was, was.state.active, news[0]["data"]["name"]) != bool(none)
        ),
    },
}


@pytest.mark.parametrize("game", CLAIMS)
def test_what_a_reason_says_happens_when_the_move_is_made(game):
    checked = Counter()
    for match, seat, move, why in choices(game):
        for pattern, holds in CLAIMS[game].items():
            if claim := re.search(pattern, why):
                (after := match.clone()).play(seat, move)
                news = after.events(seat, match.log.mark.events)
                assert holds(match, after, news, *claim.groups()), (move, why)
                checked[pattern] += 1
    assert checked.keys() == CLAIMS[game].keys()


def test_leaving_a_die_unused_spends_no_focus_and_stopping_hurts_nobody():
    reasons = {"drop": [], "stop": []}
    for match, seat, move, why in choices("angels", range(3)):
        if re.fullmatch(r"Leave .* unused", label := match.label(seat, move)):
            reasons["drop"].append(why)
        elif label.startswith("Stop"):
            reasons["stop"].append(why)
    assert {verb: set(said) for verb, said in reasons.items()} == {"drop": {""}, "stop": {""}}


@pytest.mark.parametrize("game", CLAIMS)
def test_a_reason_rests_on_no_secret_and_no_roll(game):
    for match, seat, move, why in choices(game, [2]):
        assert why == reason(match, seat, move)


def test_a_games_words_describe_only_a_move_from_one_lull_to_another():
    class Counting(Scout):
        words = {"takings": ("it earns", "it loses"), "idle": ("never", "never")}  # noqa: RUF012
        quiet = True

        def lull(self, m, since):
            return self.quiet

        def measures(self, m, seat):
            return {"takings": m.state.takings, "idle": 1}

    before, scout = after_rolling(1, 1, 1), Counting()
    (after := before.clone()).state.takings += 1
    assert [*scout.effects(before, after, "p1"), *scout.effects(after, before, "p1")] == [
        "it earns",
        "it loses",
    ]
    scout.quiet = False
    assert not [*scout.effects(before, after, "p1")]
