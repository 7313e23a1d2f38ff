"""`backroom print`, and its refusals."""

import json
from pathlib import Path

import pypdfium2
import pytest

from backroom.cli import main
from backroom.engine import components as c
from backroom.printing import PrintError, typesetter
from tests.printing.reading import made


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line):
        with pytest.raises(SystemExit) as stop:
            main(["print", *line.split()])
        return stop.value.code, "".join(capsys.readouterr())

    return run


@pytest.mark.slow
def test_it_writes_the_parts_asked_for_and_says_where_they_are(run):
    Path("mine.yaml").write_text("game: violet\nextends: leaded-gasoline\nname: My Heist\n")
    status, said = run("violet --pack mine.yaml --out a.pdf --paper Letter --only rules,tokens")
    document, (first, *_, rules, tokens) = pypdfium2.PdfDocument("a.pdf"), said.splitlines()
    assert (status, first) == (0, f"Wrote a.pdf: {len(document)} pages of Letter.")
    assert (rules.split()[0], tokens.split()[:2]) == ("Rules", ["Tokens", str(len(document))])
    assert document[0].get_size() == (612, 792)
    assert "My Heist" in document[0].get_textpage().get_text_range()
    document.close()
    _, said = run("blades --out a.pdf --only cards --no-backs --tabletop decks --json")
    told = json.loads(said)
    assert (told["pages"], len(told["sections"])) == (1 + -(-told["cards"] // 8), 1)
    assert sorted(told["tabletop"]) == sorted(map(str, Path("decks").iterdir()))
    (deck,) = json.loads(Path(told["tabletop"][-1]).read_text())["ObjectStates"]
    assert Path(deck["CustomDeck"]["1"]["FaceURL"].removeprefix("file://")).is_file()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("shuffle", "--out game.pdf"),
        ("shuffle --out mine.yaml", "ends in .pdf"),
        ("shuffle --out nowhere/a.pdf", "No such file"),
        ("shuffle --out a.pdf --paper leter", "did you mean 'letter'?"),
        ("shuffle --out a.pdf --only card", "did you mean 'cards'?"),
        (
            "shuffle --out a.pdf --only maps",
            "Rain City has no maps. It has rules, boards and cards",
        ),
        ("shuffle --out a.pdf --images-at x", "is for --tabletop"),
        ("shufle --out a.pdf", "did you mean 'shuffle'?"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(run, line, cause):
    status, said = run(line)
    assert status == 1
    assert cause in said
    assert list(Path().iterdir()) == []


def test_without_the_extra_it_says_how_to_install_it(run, monkeypatch):
    monkeypatch.setattr(typesetter, "find_spec", lambda name: None)
    assert '-m pip install "typst' in run("shuffle --out a.pdf")[1]


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"decks": (c.Deck("Mob", (c.Card(c.Face("Goon"), 1201),)),)}, "1,201 cards.*'Mob'"),
        ({"tokens": (c.TokenSet("Mob", (c.Token("Goon", copies=10**9),)),)}, "tokens.*1,200"),
        ({"maps": (c.Map("Plain", 64, 64),) * 7}, "567 of them maps.*500"),
        ({"rules": (c.Sheet("Rules", (), copies=10**9),)}, "of them text"),
    ],
)
def test_past_a_limit_it_refuses_before_any_typesetting(parts, cause, monkeypatch):
    monkeypatch.delattr(typesetter, "Typesetter")
    with pytest.raises(PrintError, match=cause):
        made(**parts)


@pytest.mark.slow
def test_progress_runs_to_its_end():
    told = []
    made({"progress": lambda *step: told.append(step)}, rules=(c.Sheet("Rules", ()),))
    assert told == [(1, 3), (2, 3), (3, 3)]


@pytest.mark.slow
def test_a_value_can_be_changed_for_one_printing(run):
    assert run("blades --set name=Mudlarks --only scenario --out x.pdf")[0] == 0
    with pypdfium2.PdfDocument("x.pdf") as pdf:
        assert "Mudlarks" in pdf[0].get_textpage().get_text_range()
