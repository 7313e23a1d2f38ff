"""The shared suite under every edition, mode and score, and with forms filled in at random."""

import json
from copy import copy
from random import Random

import pytest

import backroom
from backroom.engine import find_game
from backroom.engine.packs.loader import pack_names
from backroom.engine.saves.replay import replay
from backroom.testing import CHECKS, STYLES, Trial, check_whole_game
from backroom.testing.compare import facts

EDITIONS = ("quickstart", "srd")
TABLES = [(False, pack) for pack in pack_names(find_game("blades"))] + [(True, None)]
SECRET = "hush-hush"


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("gm", "pack"), TABLES)
def test_every_table_ends_sound(gm, pack, edition):
    for players, style in enumerate((*STYLES, "patient"), 1):
        trial = Trial("blades", players, players, style, {"edition": edition, "gm": gm}, pack)
        check_whole_game(trial)


@pytest.mark.slow
@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize(("gm", "edition"), [(True, "quickstart"), (True, "srd"), (False, "srd")])
def test_every_table_keeps_the_engines_promises(gm, edition, check):
    check(Trial("blades", 3, 5, "patient", {"edition": edition, "gm": gm}, longest=120))


def filled(rng, form, match):
    values = {}
    for field in form.fields:
        if (field.optional or field.default is not None) and rng.random() < 0.6:
            continue
        match field.kind:
            case "name" | "note":
                values[field.name] = SECRET if form.private else rng.choice(["A", "b; C", "{x}"])
            case "number":
                values[field.name] = rng.randint(field.low, field.high)
            case "flag":
                values[field.name] = rng.random() < 0.5
            case "choice":
                values[field.name] = rng.choice(field.choices).value
            case "dice":
                values[field.name] = [rng.randint(1, 6) for _ in range(field.count)]
            case "file":
                sheets = [each["sheet"] for each in match.view(None)["crew"]]
                values[field.name] = json.dumps(rng.choice(sheets or [{"name": "Newt"}]))
    return values


def shown_to(match, seat, since=0):
    moves = [(str(each), match.label(seat, each)) for each in match.moves(seat)]
    events = match.events(seat, since)
    return match.view(seat), moves, match.forms(seat), match.question(seat), events


def meddle(seed, options, steps=150):
    """Random moves and forms from every seat. Gives the names of the forms that were accepted."""
    rng, accepted = Random(seed), set()
    match = backroom.new_match("blades", 1 + seed % 4, seed, {"bounded": False, **options})
    for _ in range(steps):
        if match.result:
            break
        told = match.log.mark.events - 1  # the latest event may yet gain a private half
        if rng.random() < 0.55:
            seat = rng.choice(match.waiting)
            moves = [each for each in match.moves(seat) if each not in ("end", "give-up")]
            match.play(seat, rng.choice(moves))
        else:
            seat = rng.choice([match.seats[0], rng.choice(match.seats)])
            form = rng.choice([x for x in match.forms(seat) if x.name not in ("reveal", "close")])
            kept = facts(match), copy(match.log)
            before = form.private and shown_to(match, "p1", told)
            try:
                match.submit(seat, form.name, filled(rng, form, match))
                accepted.add(form.name)
            except backroom.IllegalMove:
                assert (facts(match), match.log) == kept
            assert not form.private or shown_to(match, "p1", told) == before
        assert match.broken() == []
        shown = {seat: shown_to(match, seat, told) for seat in {*match.waiting, "p1"}}
        for seat in match.waiting:
            match.game.view_text(shown[seat][0])
        assert SECRET not in repr(shown["p1"])
    assert SECRET not in repr(match.events("p1"))
    assert SECRET.encode() not in match.imagine("p1", 0).save()
    for again in (backroom.load_match(match.save()), [*replay(match)][-1]):
        assert [shown_to(again, x) for x in match.seats] == [
            shown_to(match, x) for x in match.seats
        ]
    return accepted


@pytest.mark.parametrize("gm", [True, False])
def test_a_short_mix_of_forms_and_moves_leaves_a_table_sound(gm):
    assert meddle(1, {"edition": "srd", "gm": gm}, steps=25)


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("gm", [True, False])
def test_no_mix_of_forms_and_moves_breaks_a_table_or_shows_a_secret(gm, edition):
    accepted = set().union(*(meddle(seed, {"edition": edition, "gm": gm}) for seed in range(4)))
    assert accepted >= ({"hidden-clock", "notes", "danger"} if gm else {"edit", "tick", "quick"})
