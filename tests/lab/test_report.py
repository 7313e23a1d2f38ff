"""The page and the spreadsheet, and what each game counts for them."""

import csv
import re
from collections import Counter
from html.parser import HTMLParser

import pytest

from backroom import game_names, new_match
from backroom.engine.hooks.census import Census, Record
from backroom.engine.log import Mark
from backroom.lab import findings, simulate
from backroom.lab.output_files import escape_formula
from backroom.lab.playout import Plan, play_game
from tests.engine.toy import haggle

HOSTILE = '=1+1 <script>alert("$x^$")</script> 東京; @SUM(A1)'


class Named(Census):
    def cards(self, options, pack):
        return [HOSTILE, "Dusty"]

    def record(self, m, events):
        lost = "bank" in m.result.winners
        cast, played = {"p1": {"character": [HOSTILE]}}, {"p1": [HOSTILE]}
        return Record(
            m.moves_made, cast, played, HOSTILE if lost else None, None if lost else HOSTILE
        )


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.texts = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("src", "href"))]

    def handle_data(self, text):
        self.texts.append(text)


def test_the_page_stands_alone_leads_with_findings_and_keeps_names_as_text(monkeypatch, tmp_path):
    monkeypatch.setattr(haggle, "census", Named())
    report = simulate(haggle, games=40, seed=1, bot={"bank": "easy"}, csv=tmp_path / "rows.csv")
    page = Page(html := report.html())
    assert "script" not in page.tags
    assert page.tags.count("svg") == 5  # seats, characters, length, losses and finishing cards
    assert all(link.startswith("#") for link in page.links)
    assert not re.search(r"url\((?!#)|@import", html)
    assert page.texts.count(HOSTILE) == 4  # in each table that names it
    assert html.index("The players win") < html.index("<svg")
    for words in ("The Bank: easy", "Bots are not people", "1 card was never played: Dusty."):
        assert words in html
    with (tmp_path / "rows.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["game"] for row in rows] == [str(n) for n in range(1, 41)]
    assert sum(int(row["p1 won"]) for row in rows) == report.seats["p1"].wins
    assert {row["p1 cast"] for row in rows} == {"'" + HOSTILE.replace("; @", ";' @")}


@pytest.mark.parametrize("text", ["=A1", "+1", "-1+1", "@x", "\t=A1", "\r=A1", " =A1", '"=A1'])
def test_no_cell_can_be_a_formula(text):
    assert escape_formula(text).startswith("'")
    assert (escape_formula("Half-Life"), escape_formula(-1)) == ("Half-Life", -1)


@pytest.mark.parametrize("game", game_names())
def test_each_games_record_agrees_with_its_story(game):
    sample = new_match(game, seed=1)
    census, outcomes = sample.game.census, set()
    cards = set(census.cards(sample.options, sample.pack))
    for number in range(1, 40):
        levels = dict.fromkeys(sample.seats, "normal")
        plan = Plan(game, sample.players, sample.options, sample.pack, levels, 1)
        match = play_game(plan, number)
        record = census.record(match, match.log.page_since(Mark()).events)
        story, won = match.recap(None), "p1" in match.result.winners
        played = {card for each in record.played.values() for card in each}
        assert played
        assert played <= cards
        assert record.decider in (None, *played)
        assert bool(record.lost_at) == (not won and game != "shuffle")
        assert record.length > 0
        assert all(name in story for seat in record.cast.values() for name in seat["character"])
        assert all(card in story for card in played)
        if len(outcomes := outcomes | {won}) == 2:
            break
    assert len(outcomes) == 2


def test_percentiles_are_lengths_that_happened():
    lengths = Counter({3: 1, 5: 7, 9: 1, 40: 1})
    assert [findings.percentile(lengths, share) for share in (0.1, 0.5, 0.9, 1)] == [3, 5, 9, 40]
