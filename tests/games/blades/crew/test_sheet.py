"""Corrections, and the sheet in the terminal and as Markdown."""

from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.view.crew import markdown
from tests.games.blades.crew.table import THUGS, CrewTable, crew


def test_the_gm_corrects_any_number_and_it_is_logged():
    table = crew(hold="weak")
    assert "crew-correct" not in table.forms("Ann")
    assert table.refused_form("GM", "crew-correct") == "That changes nothing."
    table.submit("GM", "crew-correct", tier=2, rep=12, wanted=1)
    assert table.story[-1] == (
        "The GM changes the crew’s sheet: Tier from 0 to 2, rep from 0 to 12, "
        "wanted level from 0 to 1."
    )
    assert (table.crew.tier, table.crew.hold, table.crew.rep) == (2, "weak", 12)


def test_an_event_cannot_take_coin_that_the_crew_lacks():
    assert crew().refused_form("GM", "crew-event", coin=-3) == "The crew has only 2 coin."


def test_anyone_can_describe_the_crew_anew():
    table = crew(lair="A loft")
    table.submit("Bo", "crew-describe", reputation="Strange")
    assert (table.crew.reputation, table.crew.lair) == ("Strange", "A loft")
    assert "too long" in table.refused_form("Bo", "crew-describe", trigger="x" * 201)


def test_the_gm_removes_one_entry_at_a_time():
    table = crew(upgrades=(Ability("Vault"),) * 2, cohorts=(THUGS,))
    assert "as often" in table.refused_form("GM", "crew-add", what="upgrades", name="Vault")
    table.submit("GM", "crew-remove", what="Upgrade: Vault")
    table.submit("GM", "crew-remove", what="Cohort: Lads")
    assert (table.shown["coin_limit"], table.shown["cohorts"]) == (8, [])


def test_a_written_cohort_is_checked():
    table = crew(cohorts=(THUGS,))
    assert "already" in table.refused_form("GM", "crew-cohort", name="Lads")
    assert "two at most" in table.refused_form("GM", "crew-cohort", name="Mob", edges="a, b, c")
    table.submit("GM", "crew-cohort", cohort="1", name="Lads", types="Rooks", harm="broken")
    assert [(x.types, x.harm) for x in table.crew.cohorts] == [(("Rooks",), 3)]


def test_no_form_of_the_crews_is_sent_during_a_roll():
    table = crew(cohorts=(THUGS,)).attempt()
    assert not [x for x in table.forms("GM") + table.forms("Ann") if x.startswith(("crew", "coh"))]


def test_the_terminal_shows_the_sheet():
    m = crew(heat=3, upgrades=(Ability("Vault"),) * 2, cohorts=(THUGS,)).match
    text = m.game.view_text(m.view("p1"))
    assert "Cats (Thieves): Tier 0, strong hold" in text
    assert "Rep 0/12, turf 0, heat 3/9, wanted 0, coin 2/16, XP 0/10" in text
    assert "Upgrades: Vault ×2" in text


def test_markdown_escapes_whatever_people_wrote():
    table = crew(name="*Cats*", lair="*Loft*", abilities=(Ability("*Ours*", "*Odd*"),))
    table.give(upgrades=(Ability("Boat"),), cohorts=(THUGS,))
    lines = list(markdown.lines(table.match, lambda text: text.replace("*", r"\*")))
    assert lines[0] == r"## The crew: \*Cats\*"
    assert {r"- **Lair:** \*Loft\*", r"- **\*Ours\***: \*Odd\*", "- **Boat**: It floats."} < {
        *lines
    }
    assert list(markdown.lines(CrewTable().match, str)) == []
