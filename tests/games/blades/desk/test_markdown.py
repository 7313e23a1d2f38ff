"""The campaign as Markdown, read back by a real parser."""

from random import Random

import pytest
from markdown_it import MarkdownIt

from backroom.games.blades.state.crew import Crew
from backroom.games.blades.state.downtime import Asset, Design, Downtime, Project, Ritual
from backroom.games.blades.view.desk.markdown_text import block, escape, item
from tests.games.blades.desk.table import GULLS_GOAL, Desk
from tests.games.blades.table import Table

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
NASTY = "# *a* _b_ `c` [d](e) ![f](g) <h>&amp; ~~i~~ |j| \\"
LINES = f"1. one\n---\n===\n> two\n\n    three\n```\n- four\n[x]: y\na|b\n-|-\n{NASTY}"


def parsed(markdown):
    """Each run of text, and every kind of token."""
    tokens = PARSER.parse(markdown)
    inline = [each.children for each in tokens if each.type == "inline"]
    texts = ["".join("\n" if x.type == "hardbreak" else x.content for x in run) for run in inline]
    return texts, {x.type for x in (*tokens, *(x for run in inline for x in run))}


def played():
    table = Desk(crew=Crew("Eels"))
    table.submit("GM", "campaign-name", name="Eels Rising")
    table.submit("GM", "clock", name="Raid", segments="12", group="The Gulls")
    table.submit("GM", "hidden-clock", name="Hush clock", group="Hush group")
    table.submit("GM", "notes", text="Hush pad")
    table.write("GM", "Hush person", "Hush text", secret=True, kind="person")
    table.write("Ann", "The Anchor", "A tavern", kind="place")
    table.change("The Gulls", status=-3)
    table.end_session()
    table.submit("GM", "recap", session=1, text="It rained")
    return table


@pytest.mark.ruling("GM13")
def test_each_reader_gets_all_that_they_may_know_and_no_more():
    table = played()
    own, public = table.markdown("GM"), table.markdown(None)
    assert table.markdown("Ann") == public
    assert "Hush" not in public
    assert GULLS_GOAL not in public
    for secret in (GULLS_GOAL, *(f"Hush {x}" for x in ("clock", "group", "pad", "person", "text"))):
        assert secret in own
    texts, _ = parsed(public)
    assert texts[0] == "Eels Rising"
    assert any("Eels" in text for text in texts[1:3])
    for shown in ("Ann", "Clock: Raid, 0 of 12", "Vault, 0 of 8", "A tavern", "It rained"):
        assert shown in texts
    assert texts.index("Session 1") < texts.index("Session 1 ends.") < texts.index("Session 2")
    assert "Status with the crew: −3 (war)" in texts
    assert set(public.splitlines()[3:]) <= set(own.splitlines())


def test_users_text_stays_text_wherever_it_goes():
    table = Desk(crew=Crew(NASTY, lair=NASTY, contact=NASTY))
    table.set("Ann", name=NASTY, look=NASTY, notes=LINES)
    table.submit("GM", "campaign-name", name=NASTY)
    table.submit("GM", "new-faction", name=NASTY)
    table.submit("GM", "clock", name=NASTY, group=f"{NASTY} #")
    table.write("Ann", NASTY, LINES)
    table.submit("GM", "narrate", text=LINES)
    table.submit("GM", "recap", session=1, text=LINES)
    texts, kinds = parsed(table.markdown("GM"))
    blocks = {"heading", "paragraph", "bullet_list", "list_item", "strong"}
    allowed = {f"{x}_{end}" for x in blocks for end in ("open", "close")}
    assert kinds <= allowed | {"inline", "text", "hardbreak"}
    assert texts.count(NASTY) >= 4
    assert texts.count(LINES.partition("\n\n")[2].strip()) == 4


def test_what_downtime_has_left_is_exported():
    table = Desk(crew=Crew("Eels"))
    table.state.downtime = Downtime(
        projects={"1": Project("A tunnel", "Ann", (8, 6), filled=1, ticks=2)},
        assets={"2": Asset("Smoke", quality=1, uses=2)},
        designs={"3": Design("Smoke", "alchemical", does=NASTY, known_by=("Bo",))},
        rituals={"4": Ritual("Ward", price="A tooth", stress=3)},
    )
    assert {
        "A tunnel (Ann): 2 of 6, on clock 2 of 2",
        "Smoke: item, quality 1, 2 uses left",
        f"Smoke: alchemical, quality 0 at least\nWhat it does: {NASTY}\nKnown by: Bo",
        "Ward: 3 stress, 1 activity\nIts price: A tooth",
    } <= set(parsed(table.markdown(None))[0])


def test_any_run_of_punctuation_comes_back_as_it_was_written():
    rng = Random(0)
    signs = [*"\\`*_{}[]()<>#+-.!|~&=:;\"'$@/ 1a", "www.", "://", "&lt;", "\n"]
    for _ in range(300):
        text = "".join(rng.choices(signs, k=rng.randint(1, 9)))
        lines = [" ".join(line.split()) for line in text.split("\n") if line.strip()]
        if lines:
            assert "\n".join(parsed(block(text))[0]) == "\n".join(lines)
            assert "\n".join(parsed(item(text))[0]) == "\n".join(lines)
            assert parsed(f"## {escape(text)}")[0] == [" ".join(lines)]


def test_the_quick_start_sheet_exports_only_its_sheets():
    m = Table().match
    assert [*m.game.files(m, "gm"), *m.game.public_files(m)] == ["ann.json", "bo.json"]
