import codecs
import json
import warnings

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from backroom import PackError
from backroom.engine import limits
from backroom.engine.errors import PackWarning
from backroom.engine.packs import yaml_reader
from backroom.engine.packs.loader import load_pack, pack_names, read_pack
from tests.engine.toy.game import Market, Stall, haggle

TEXT = """\
name: Café
rounds: 3
goal: 36
stalls:
  - name: Lanterns
    mood: very_calm
    faces: [1, 6]
  - name: Noodles
    open: false
"""
STALLS = (Stall("Lanterns", "very_calm", faces=(1, 6)), Stall("Noodles", open=False))
PACK = Market("Café", 3, 36, STALLS)


@pytest.fixture(params=[yaml_reader._Loader, yaml.BaseLoader], ids=["fast", "pure"])
def either_parser(request, monkeypatch):
    monkeypatch.setattr(yaml_reader, "_Loader", request.param)


def read(text):
    return read_pack(haggle, text.encode() if isinstance(text, str) else text, "my.yaml")


def problem(text):
    with pytest.raises(PackError) as error:
        read(text)
    return str(error.value)


SAME = {
    "plain": TEXT,
    "UTF-8 mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 unmarked": TEXT.encode("utf-16-le"),
    "UTF-32": TEXT.encode("utf-32"),
    "UTF-32 BE": codecs.BOM_UTF32_BE + TEXT.encode("utf-32-be"),
    "Windows-1252": TEXT.encode("cp1252"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "Ctrl+Z": TEXT + "\x1a",
    "document marks": f"---\n{TEXT}...\n",
    "Markdown fence": f"```yaml\n{TEXT}```\n",
    "no-break spaces": TEXT.replace(" ", "\xa0").replace(",\xa0", ", "),
    "capitals": TEXT.replace("rounds", "Rounds").replace("very_calm", "Very Calm"),
    "quoted numbers": TEXT.replace("36", '"36"').replace("false", "No"),
    "nothing given": TEXT + "    note:\n    floor: ~\n    mood: null\n",
    "JSON": json.dumps(yaml.safe_load(TEXT)),
}


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize("form", SAME)
def test_a_pack_is_read_however_it_was_saved(form):
    assert read(SAME[form]) == PACK


@pytest.mark.parametrize("name", ["No", "007", "1e3", "2024-01-02", "12:30", "Null", "true"])
def test_a_name_stays_the_text_that_it_is(name):
    assert read(TEXT.replace("Café", name)).name == name


def test_a_tag_runs_nothing():
    assert read(TEXT.replace("Café", "!!python/name:os.getcwd x")).name == "x"


def test_one_value_stands_for_a_list_of_one():
    assert read(TEXT.replace("[1, 6]", "6")).stalls[0].faces == (6,)


def test_numbered_choices_and_described_fields_are_read():
    stall = read(TEXT + "    floor: 2\n    note: Spicy\n    code: XY").stalls[1]
    assert (stall.floor, stall.note, stall.code) == (2, "Spicy", "XY")


def test_aliases_and_merges_repeat_an_entry():
    pack = read(TEXT + "  - &tea {name: Tea, floor: 2}\n  - <<: *tea\n    name: More Tea\n")
    assert pack.stalls[2:] == (Stall("Tea", floor=2), Stall("More Tea", floor=2))


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("rounds: 3", "rounds: 0", 2, "'rounds' must be a whole number from 1 to 99"),
        ("rounds: 3", "rounds: three", 2, "whole number"),
        ("goal: 36", "goal: 36\ngaol: 1", 4, "No key 'gaol'; did you mean 'goal'?"),
        ("goal: 36", "goal: 36\nGoal: 40", 4, "'goal' is already given on line 3"),
        ("goal: 36\n", "", 1, "'goal' is missing"),
        ("name: Noodles", "name:", 8, "'name' is missing"),
        ("very_calm", "calm", 6, "did you mean 'very_calm'?"),
        ("[1, 6]", "[1, 7]", 7, "from 1 to 6"),
        ("[1, 6]", "[1, 2, 3, 4]", 7, "at most 3, not 4"),
        ("[1, 6]", "[1, 6", 8, "begins on line 7"),
        ("open: false", "open: perhaps", 9, "true or false"),
        ("open: false", "code: lower", 9, "must match the pattern"),
        ("open: false", "<<: 3", 9, "`<<` must name"),
        ("Noodles", "Lanterns", 8, "already a stall called Lanterns"),
        ("Noodles", "x" * 81, 8, "too long"),
        ("Noodles", '"\\e[2J"', 8, "control character"),
        ("Noodles", "Noodles: Hot", 8, "Quote text"),
        ("Noodles", "[a, b]", 8, "must be a single value"),
        ("Noodles", "*nowhere", 8, "nothing is so marked. Quote the text"),
        ("    mood", "\tmood", 6, "a tab is used as indentation"),
        ("goal: 36", "? [a]\n: b", 3, "a key must be plain text"),
        ("goal: 36", "goal: 36\n---", 4, "a second document"),
    ],
)
def test_a_problem_is_named_with_its_line(old, new, line, message):
    for newline in ("\n", "\r\n"):
        found = problem(TEXT.replace(old, new).replace("\n", newline))
        assert found.startswith(f"my.yaml, line {line}: ")
        assert message in found


def test_all_problems_are_reported_at_once_up_to_fifty():
    assert len(problem(TEXT.replace("3", "x").replace("false", "x")).splitlines()) == 3
    assert len(problem(TEXT + "".join(f"k{n}: 1\n" for n in range(999))).splitlines()) == 50


@pytest.mark.usefixtures("either_parser")
def test_a_hash_that_cuts_a_name_short_gets_a_warning():
    with pytest.warns(PackWarning, match=r"my\.yaml, line 8: .* reads as 'Stall'"):
        assert read(TEXT.replace("Noodles", "Stall #5")).stalls[1].name == "Stall"
    with warnings.catch_warnings(action="error"):
        assert read(TEXT.replace("Noodles", '"Stall #5"')).stalls[1].name == "Stall #5"
        assert read(TEXT.replace("Noodles", "Noodles # a comment")) == PACK


def bomb(first, shape):
    levels = [f"k{n}: &k{n} {shape.format(', '.join([f'*k{n - 1}'] * 9))}" for n in range(1, 12)]
    return "\n".join([f"k0: &k0 {first}", *levels])


REFUSED = {
    "empty": (b"", "is empty"),
    "comments alone": ("# Nothing yet.", "is empty"),
    "prose": ("Dear diary", "`key: value`"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    "no stalls": ("name: x\nrounds: 1\ngoal: 1\nstalls: []", "needs at least 1, not 0"),
    "rather deep": ("[" * 33 + "]" * 33, "nested more than 32 deep"),
    "large": (TEXT.encode().ljust(limits.PACK_BYTES + 1), "limit of 1 MB"),
    "deep": ("[" * 100_000, "nested more than 32 deep"),
    "alias bomb": (bomb("x", "[{}]"), "aliases are expanded"),
    "merge bomb": (bomb("{}", "{{<<: [{}]}}"), "aliases are expanded"),
    "long text repeated": (f"a: &a {'x' * 500_000}\nb: [{'*a, ' * 9}]", "aliases are expanded"),
    "alias to itself": ("a: &a [*a]", "aliases are expanded"),
    "merge of itself": ("a: &a {<<: *a}", "aliases are expanded"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_no_pack_is_refused(case):
    text, message = REFUSED[case]
    assert message in problem(text)


@pytest.mark.filterwarnings("ignore::backroom.engine.errors.PackWarning")
@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(
    st.integers(0, len(TEXT)), st.integers(0, 9), st.text(" \t\n:-[]{}&*!|>#'\"?<%a1é", max_size=4)
)
def test_any_typo_gives_a_pack_or_a_message_naming_the_file(place, lost, gained):
    try:
        outcome = read(TEXT[:place] + gained + TEXT[place + lost :])
    except PackError as error:
        outcome = str(error)
    assert isinstance(outcome, Market) or outcome.startswith("my.yaml")


def test_a_pack_is_found_by_name_or_by_path(tmp_path):
    (path := tmp_path / "mine.yaml").write_bytes(TEXT.encode())
    assert pack_names(haggle) == ("market",)
    assert load_pack(haggle, None) is load_pack(haggle, "market")
    assert load_pack(haggle, path) == load_pack(haggle, str(path)) == PACK


def test_a_path_that_cannot_be_read_is_named_in_full(tmp_path):
    with pytest.raises(PackError, match=r"There is no file .*lost\.yaml"):
        load_pack(haggle, str(tmp_path / ("long" * 30) / "lost.yaml"))
    with pytest.raises(PackError, match="Cannot read"):
        load_pack(haggle, tmp_path)


def test_a_pack_takes_the_keys_that_it_leaves_out_from_the_one_that_it_extends():
    assert read("extends: Market\nname: Café") == PACK
    assert read("extends: market\nstalls: [{name: Figs}]").stalls == (*STALLS, Stall("Figs"))


@pytest.mark.parametrize("name", ["markt", "../packs/market", "market.yaml"])
def test_a_pack_extends_a_name_and_never_a_path(name):
    assert problem(f"name: A\nextends: {name}").startswith("my.yaml, line 2: No shipped pack")


@pytest.mark.usefixtures("either_parser")
def test_json_may_escape_an_emoji():
    name = "Café 🎲 \\ud83c\\udfb2"
    assert read(json.dumps({"extends": "market", "name": name})).name == name


def test_an_accent_is_the_same_whether_or_not_it_is_stored_apart():
    assert read(TEXT.replace("é", "e\u0301")) == PACK
