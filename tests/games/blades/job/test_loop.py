"""The way round: free play, a score, downtime, and free play again."""

from contextlib import suppress
from random import Random

import pytest

from backroom.engine import IllegalMove, load_match
from backroom.games.blades.bots import Heuristic
from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.rules.downtime import troubles
from tests.games.blades.job.table import JobTable
from tests.games.blades.table import final
from tests.games.blades.test_any_table import filled


@pytest.mark.ruling("SC12")
def test_the_main_button_leads_the_gm_round_the_whole_loop():
    table, phases = JobTable(), []
    m = table.match
    while not (phases and m.state.scores_ended and table.stage == "floor"):
        phases.append(table.job["phase"])
        if (move := m.view("gm")["suggested"]) is None and table.stage == "floor":
            table.attempt("risky").roll("61")
            assert m.view("gm")["suggested"] is None  # one roll does not make a score
            assert m.view("gm")["prompt"].startswith("Tell what happens next.")
            m.play("gm", "end-score")
        else:
            m.play("gm", move or m.moves("gm")[0])
        while "gm" not in m.waiting:
            m.play(m.waiting[0], m.moves(m.waiting[0])[-1])
    order = "free plan engagement score payoff heat entanglement activities factions"
    assert [*dict.fromkeys(phases)] == order.split()
    assert (table.job["phase"], table.job["session_due"]) == ("free", True)


def test_a_crew_is_suggested_only_until_the_table_plays_without_one():
    table = final()
    assert table.match.view("gm")["suggested"] == "make-crew"
    table.attempt().roll("61")
    assert table.match.view("gm")["suggested"] is None


@pytest.mark.ruling("SC12")
def test_the_gm_can_skip_each_part():
    table = JobTable().score("Watch")
    table.play("skip", "skip", "skip")
    crew = table.crew
    assert (crew.coin, crew.rep, crew.heat, table.stage) == (2, 0, 0, "activities")
    assert table.told("skipped", "what")[-3:] == ["the payoff", "the heat", "the entanglement"]


@pytest.mark.ruling("SC12")
def test_development_comes_between_heat_and_the_entanglement():
    table = JobTable(rep=11, coin=4).score()
    table.play("settle", "settle")
    assert table.stage not in ("entangle", "job_heat")
    assert (table.crew.rep, table.job["phase"]) == (12, "heat")


def test_the_gm_can_move_on_from_an_absent_player():
    table = JobTable().score()
    table.play("settle", "settle")
    table.submit("GM", "entanglement", name="interrogation")
    table.play("about 1")
    table.play("way endure", by="GM")
    assert table.waiting == ["Ann"]
    table.submit("GM", "move-on")
    assert (table.stage, table.harm()) == ("activities", [])


@pytest.mark.ruling("SC20")
@pytest.mark.parametrize("skips", [0, 1, 2, 3])
def test_an_ordinary_roll_interrupts_downtime_and_returns_to_it(skips):
    table = JobTable().score()
    table.play(*["skip"] * skips)
    stage = table.stage
    table.attempt("risky")
    assert "declare" not in table.forms("Bo")
    table.roll("61")
    assert (table.stage, table.ticks()) == (stage, 2)


@pytest.mark.ruling("SC20")
def test_a_late_player_makes_a_scoundrel_during_downtime():
    table = JobTable().score()
    assert table.match.add_seat() == "p3"
    table.submit("Cy", "import", file='{"name": "Cy", "actions": {"study": 2}}')
    assert table.stage == "job_payoff"
    table.play("skip", "skip", "skip")
    assert "Cy" in table.waiting


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_any_listed_moves_end_a_bounded_table_and_survive_a_save(seed):
    table, rng = JobTable(bounded=True, heat=seed + 2, wanted=seed % 4, rep=4), Random(seed)
    table.shift("Guild", -1)
    m = table.match
    while not m.result:
        seat = rng.choice(m.waiting)
        moves = [x for x in m.moves(seat) if x != "end"] or ["end"]
        m.play(seat, rng.choice(moves))
        table.check()
        assert m.game.view_text(m.view(seat))
        if rng.random() < 0.05:
            assert load_match(m.save()).view(seat) == m.view(seat)
    assert table.story


@pytest.mark.parametrize("name", troubles.KINDS)
def test_a_bot_takes_a_way_out_that_costs_no_war_claim_or_prison(name):
    table = JobTable(gm=False, coin=4, rep=4, tier=1)
    table.entangle(name, "Ann" if name == "Interrogation" else "Guild")
    chosen = Heuristic("normal", Random(0)).choose(table.match, "p1", table.moves("Ann"))
    assert chosen not in ("way war", "way surrender", "way endure")


OWN_FORMS = {"target", "plan", "engagement", "engagement-reason", "engagement-result", "nerve"}
OWN_FORMS |= {"flashback", "flashback-price", "payoff", "payoff-status", "heat", "entanglement"}
OWN_FORMS |= {"move-on", "give-up", "declare"}


def meddle(seed, steps):
    """Random moves, and these forms filled in at random. Gives the forms that were accepted."""
    rng, accepted = Random(seed), set()
    table = JobTable(heat=seed % 9, wanted=seed % 5, rep=4, cohorts=(Cohort("The Thugs"),))
    table.shift("Guild", -1)
    table.shift("Watch", 3)
    m = table.match
    for _ in range(steps):
        seat = rng.choice(m.seats)
        names = [form.name for form in m.forms(seat)]
        assert len(set(names)) == len(names)
        forms = [form for form in m.forms(seat) if form.name in OWN_FORMS]
        if forms and rng.random() < (0.1 if forms[0].name == "declare" else 0.6):
            form = rng.choice(forms)
            with suppress(IllegalMove):
                m.submit(seat, form.name, filled(rng, form, m))
                accepted.add(form.name)
        else:
            seat = "gm" if "gm" in m.waiting and rng.random() < 0.6 else rng.choice(m.waiting)
            m.play(seat, rng.choice([x for x in m.moves(seat) if x != "end"]))
        table.check()
        assert m.game.view_text(m.view(seat))
    assert load_match(m.save()).events("p1") == m.events("p1")
    return accepted


@pytest.mark.slow
def test_no_mix_of_its_forms_and_any_moves_breaks_a_table():
    """It goes on until the main forms have been reached, since any new move changes the walks."""
    missing = {"target", "payoff", "heat", "entanglement", "flashback-price"}
    for seed in range(30):
        missing -= meddle(seed, 200)
        if seed >= 2 and not missing:
            break
    assert not missing
