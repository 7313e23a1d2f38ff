import base64
import codecs
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backroom import SaveError, load_match, new_match
from backroom.engine import save_format
from tests.engine.toy import at_the_window, haggle, play_out, start

SAVE = at_the_window().save()
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def load(data):
    return load_match(data, haggle)


def resealed(document):
    """A save with a checksum that matches, as a bug or a determined editor would leave it."""
    document.pop("checksum", None)
    return json.dumps(document | {"checksum": save_format._checksum(document)})


def test_a_loaded_match_has_the_same_question_and_the_same_future():
    loaded, original = load(SAVE), at_the_window()
    assert loaded.save() == SAVE
    assert play_out(loaded).save() == play_out(original).save()


def test_a_finished_match_keeps_its_result():
    match = play_out(start())
    assert load(match.save()).result == match.result


def test_a_save_of_each_released_format_still_loads_and_plays():
    files = sorted(Path(__file__).with_name("saves").glob("format-*.json"))
    assert [file.stem for file in files] == [f"format-{n + 1}" for n in range(save_format.FORMAT)]
    for file in files:
        match = load(file.read_bytes())
        assert match.waiting == ("p1", "p2", "p3")
        assert match.events("p1")[0]["data"].keys() == {"seat", "card"}
        assert play_out(match).result.finished


def test_a_save_holds_its_pack(tmp_path):
    pack = tmp_path / "mine.yaml"
    pack.write_text("name: Mine\nrounds: 1\ngoal: 5")
    data = new_match(haggle, pack=pack).save()
    pack.unlink()
    assert load(data).pack.name == "Mine"


def test_an_export_holds_no_seed_and_takes_a_new_one_each_time():
    match = start()
    export = match.save(seed=False)
    assert base64.b64encode(match.key) in match.save()
    assert base64.b64encode(match.key) not in export
    assert len({match.key, load(export).key, load(export).key}) == 3


def test_a_host_can_keep_its_own_data_in_a_save():
    data = b"".join(at_the_window().save_pieces(seed=True, host={"bots": ["bank"]}))
    assert save_format.read(data).host == {"bots": ["bank"]}
    assert load(data).save() == SAVE


@pytest.mark.parametrize(
    "data",
    [
        SAVE.decode(),
        bytearray(SAVE),
        codecs.BOM_UTF8 + SAVE,
        json.dumps(json.loads(SAVE), indent=2),
    ],
    ids=["text", "bytearray", "byte order mark", "indented"],
)
def test_a_save_survives_an_editor(data):
    assert load(data).save() == SAVE


REFUSED = {
    "empty": (b"", "damaged, or is not a save"),
    "cut short": (SAVE[:-9], "damaged"),
    "not JSON": (b"\x80\x04\x95", "not a save"),
    "lone surrogate": ("\ud800", "not a save"),
    "other JSON": (b"[1]", "no format version"),
    "deep": (b"[" * 100_000, "not a save"),
    "not bytes": (None, "not NoneType"),
    "edited": (SAVE.replace(b'"takings":5', b'"takings":9'), "checksum"),
    "too new": (SAVE.replace(b'"version":2', b'"version":99'), "format 99.*Upgrade"),
    "no such format": (resealed(json.loads(SAVE) | {"version": 0}), "no format 0"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_save_is_refused_with_its_cause(case):
    data, message = REFUSED[case]
    with pytest.raises(SaveError, match=message):
        load(data)


def test_a_save_of_a_game_that_is_not_installed_names_it():
    with pytest.raises(SaveError, match="'haggle', which is not installed"):
        load_match(SAVE)


@pytest.mark.parametrize(
    ("part", "change", "message"),
    [
        ("setup", {"game": "chess"}, "of 'chess', not of 'haggle'"),
        ("setup", {"players": 40}, "this many players"),
        ("snapshot", {"seed": "AAAA"}, "seed has the wrong length"),
        ("snapshot", {"questions": {}}, "has no seat or no question"),
        ("snapshot", {"waiting": []}, "someone is asked"),
        ("snapshot", {"stack": [{"step": "os.system"}]}, "os.system"),
        ("snapshot", {"stack": []}, "damaged"),
        ("snapshot", {"state": {"takings": 0, "cards": {"p1": 1, "p2": 1}}}, "in two hands"),
    ],
)
def test_a_well_formed_save_must_still_make_sense(part, change, message):
    document = json.loads(SAVE)
    document[part] |= change
    with pytest.raises(SaveError, match=message):
        load(resealed(document))


@SEEDED
@given(st.integers(0, len(SAVE) - 1), st.integers(0, 8), st.binary(max_size=4))
def test_damaged_bytes_never_load_as_another_game(place, lost, gained):
    try:
        match = load(SAVE[:place] + gained + SAVE[place + lost :])
    except SaveError:
        return
    assert match.save() == SAVE


def places(value, above=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*above, key)
            yield from places(value[key], (*above, key))


@SEEDED
@given(
    st.sampled_from(list(places(json.loads(SAVE)))),
    st.sampled_from([..., None, -1, 10**15, 0.5, True, "", "p9", [], [[]], {}, {"step": "lead"}]),
)
def test_any_resealed_change_is_refused_or_gives_a_sound_match(place, value):
    document = parent = json.loads(SAVE)
    for key in place[:-1]:
        parent = parent[key]
    if value is ...:
        del parent[place[-1]]
    else:
        parent[place[-1]] = value
    try:
        match = load(resealed(document))
    except SaveError:
        return
    assert match.broken() == []
    assert all(match.question(seat) is not None for seat in match.waiting)
