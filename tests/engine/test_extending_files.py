"""A pack that extends the user's own file, on a disk and in an upload (docs/packs.md)."""

from pathlib import Path

import pytest

from backroom import PackError
from backroom.engine import limits, load_pack
from backroom.engine.packs.file_check import check_file, outermost_packs
from backroom.engine.packs.loader import pack_files, read_pack, working_games
from tests.engine.toy.game import Stall, haggle

BASE = "name: Mine\nrounds: 2\ngoal: 5\nstalls:\n  - {name: Figs, floor: 2}\n  - name: Oil\n"


@pytest.fixture
def write(tmp_path, monkeypatch):
    def write_all(files):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")

    monkeypatch.chdir(tmp_path)
    return write_all


def problems(path, game=haggle):
    with pytest.raises(PackError) as error:
        load_pack(game, path)
    return str(error.value).splitlines()


@pytest.mark.parametrize("name", ["mine.yaml", "Mine.YAML", "mine", "./mine.yaml", r".\mine.yaml"])
def test_a_file_is_named_as_people_name_it(write, name):
    write({"mine.yaml": BASE, "top.yaml": f"extends: {name}\nstalls: [{{name: oil, floor: 2}}]"})
    assert load_pack(haggle, "top.yaml").stalls == (Stall("Figs", floor=2), Stall("Oil", floor=2))


def test_each_file_of_a_chain_has_its_own_folder_and_spreadsheets(write):
    files = {
        "out/top.yaml": "extends: ../packs/middle.yaml\ngoal: 7\nstalls: rows.csv",
        "out/rows.csv": "Name,Floor\nFigs,2",
        "packs/middle.yaml": "extends: low.yaml\nrounds: 9\nstalls: rows.csv",
        "packs/rows.csv": "Name,Code\nFigs,F",
        "packs/low.yaml": "extends: market\nname: Low",
    }
    write(files)
    pack = load_pack(haggle, "out/top.yaml")
    assert (pack.name, pack.rounds, pack.goal) == ("Low", 9, 7)
    assert pack.stalls[2:] == (Stall("Figs", floor=2, code="F"),)
    found = pack_files(haggle, Path("out/top.yaml"))
    assert {each.resolve() for each in found} == {Path(name).resolve() for name in files}


def test_a_file_that_is_only_a_part_can_be_completed(write):
    write({"part.yaml": "rounds: 2", "top.yaml": "extends: part.yaml\nname: Whole\ngoal: 1"})
    assert load_pack(haggle, "top.yaml").rounds == 2


@pytest.mark.parametrize(
    ("base", "problem"),
    [
        (BASE.replace("floor: 2", "flor: 2"), "a/mine.yaml, line 5: No key 'flor'; did you mean"),
        (BASE.replace("goal: 5", "goal: x"), "a/mine.yaml, line 3: 'goal' must be a whole number"),
        (BASE + "  - [3]", "a/mine.yaml, line 7: 'stalls' must hold lines"),
        (BASE + "\tx: 1", "a/mine.yaml, line 7"),
        ("extends: markt", "a/mine.yaml, line 1: No shipped pack 'markt'; did you mean 'market'?"),
        ("game: violet", "a/mine.yaml, line 1: This pack is for Violet Tangerine"),
        ("- 1", "top.yaml, line 1: mine.yaml is not a pack"),
        ("extends: ../top.yaml", "a/mine.yaml, line 1: A pack cannot extend itself: top.yaml ext"),
    ],
)
def test_a_problem_names_the_file_that_has_it(write, base, problem):
    write({"a/mine.yaml": base, "top.yaml": "extends: a/mine.yaml\nstalls: [{name: Oil}]"})
    assert problems("top.yaml")[0].startswith(problem)


def test_a_rule_that_an_inherited_entry_breaks_names_its_line_though_it_has_moved(write):
    gallery = "gallery:\n  - {name: Ada, traits: [Clam, Proud, Witty]}"
    write({"mine.yaml": f"extends: leaded-gasoline\n{gallery}"})
    write({"top.yaml": "extends: mine.yaml\ngallery: [{name: Coco, remove: true}]"})
    [problem] = problems("top.yaml", working_games()["violet"])
    assert problem == "mine.yaml, line 3: No trait 'Clam'; did you mean 'Calm'?"


def test_a_missing_file_and_a_long_chain_are_refused(write):
    write({"mine.yaml": BASE, "top.yaml": "extends: mien.yaml", "odd.yaml": "extends: [a, b]"})
    assert problems("top.yaml")[0].endswith("'mien.yaml'; did you mean 'mine.yaml'?")
    assert "must name one pack" in problems("odd.yaml")[0]
    most = limits.EXTENDS_FILES
    write({"1.yaml": BASE} | {f"{n + 1}.yaml": f"extends: {n}.yaml" for n in range(1, most + 1)})
    assert load_pack(haggle, f"{most}.yaml").name == "Mine"
    assert f"up to {most} of your files" in problems(f"{most + 1}.yaml")[0]


def test_an_upload_names_only_what_came_with_it(write):
    write({"mine.yaml": BASE})
    for name in ("mine.yaml", "./mine.yaml", Path("mine.yaml").resolve(), "../x/mine.yaml"):
        text = f"extends: {name}"
        with pytest.raises(PackError, match=r"Upload mine\.yaml with this pack"):
            read_pack(haggle, text, "top.yaml", {"top.yaml": text.encode()})
        sent = {"mine.yaml": BASE.replace("Mine", "Sent").encode()}
        assert read_pack(haggle, text, "top.yaml", sent).name == "Sent"


@pytest.mark.parametrize(
    ("files", "outermost"),
    [
        ({"a.yaml": BASE, "b.yaml": "extends: c", "c.yaml": "extends: a.yaml"}, ["b.yaml"]),
        ({"a.yaml": BASE, "b.yaml": BASE}, ["a.yaml", "b.yaml"]),
        ({"a.yaml": "extends: b.yaml", "b.yaml": "extends: a.yaml"}, ["a.yaml"]),
        ({"a.yaml": "extends: market", "market.yaml": BASE}, ["a.yaml", "market.yaml"]),
    ],
)
def test_an_upload_works_out_which_file_extends_which(files, outermost):
    sent = {name: text.encode() for name, text in files.items()}
    assert outermost_packs(sent, sent, {"haggle": haggle}) == outermost


def test_a_check_finds_the_game_in_the_file_that_is_extended():
    files = {"top.yaml": b"extends: mine.yaml\nname: Top", "mine.yaml": BASE.encode()}
    found = check_file(files["top.yaml"], "top.yaml", files, {**working_games(), "haggle": haggle})
    assert (found.problems, found.game, found.pack.name) == ([], haggle, "Top")
