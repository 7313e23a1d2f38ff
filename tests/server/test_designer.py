"""The designer's previews and edits of a pack."""

from base64 import b64encode

import pytest

from backroom.engine import PackError
from backroom.engine.packs.loader import read_pack, starter
from backroom.engine.packs.pack_workbook_writer import starter_workbook
from backroom.lab.tuning import check_request
from backroom.server.assets.snapshot import TABLE, Snapshot, list_files
from backroom.server.designer import editing, preview
from backroom.server.settings import Settings
from backroom.server.static_files import WEB
from backroom.tables.services import uploads
from tests.server.running import SHIPPED, ok, refusal, running

VIOLET = SHIPPED["violet"]
HEIST = starter(VIOLET).encode()
ROOF = "phases.The Tunnel.objectives.Cross the Roof.need"
LISTED = {
    "my.yaml": b"extends: rain-city\nnoir: cards.csv\n",
    "cards.csv": b"name,kind,copies,strength\nZig,goon,2,2\n",
}


def upload(files):
    return {"files": [{"name": k, "base64": b64encode(v).decode()} for k, v in files.items()]}


def test_each_problem_has_its_file_and_line():
    files = {
        "a, line 9: b.yaml": b"extends: leaded-gasoline\nnme: x\ngallery: rogues.csv\n",
        "rogues.csv": b"name;traits\nZig;Calm\n",
    }
    found = preview.preview(files, SHIPPED)
    assert [(x.file, x.line) for x in found.problems] == [*zip(files, (2, 2), strict=True)]
    assert found.problems[1].place == "rogues.csv, row 2"
    assert found.problems[0].text.endswith("did you mean 'name'?")
    assert (found.name, found.components, found.numbers) == (None, None, [])


@pytest.mark.slow
@pytest.mark.parametrize("name", SHIPPED)
def test_a_starter_is_drawn_and_its_numbers_can_be_tuned_as_suggested(name):
    game = SHIPPED[name]
    files = {"my.yaml": starter(game).encode()}
    found, pack = preview.preview(files, SHIPPED), read_pack(game, files["my.yaml"], "my.yaml")
    assert found.components == game.components(pack)
    own = [each for each in found.numbers if each.own]
    assert own == found.numbers[: len(own)] != []
    target = "even" if name == "shuffle" else 0.5
    for each in own:
        check_request(game, vary={each.path: f"{each.low}..{each.high}"}, target=target, pack=pack)


def test_a_number_is_named_in_words_and_what_is_inherited_is_not_own():
    found = preview.preview({"my.yaml": HEIST}, SHIPPED)
    [roof] = [each for each in found.numbers if each.path == ROOF]
    assert (roof.label, roof.within) == ("Cross the Roof: need", "phases > The Tunnel > objectives")
    assert (roof.value, roof.low, roof.high) == ("RRR", "R", "4+RRR")
    assert "Ada Sleeper" in found.own
    assert "Coco" not in found.own


def test_a_value_is_changed_where_it_is_written():
    [file] = editing.with_values({"my.yaml": HEIST}, SHIPPED, {ROOF: "2+RR"})
    assert file.text.encode() == HEIST.replace(b"[6], need: RRR", b"[6], need: 2+RR")
    assert editing.with_values({"my.yaml": HEIST}, SHIPPED, {ROOF: "RRR"}) == []
    with pytest.raises(PackError, match="did you mean 'The Tunnel'"):
        editing.with_values({"my.yaml": HEIST}, SHIPPED, {"phases.The Tunel.actions": 1})


@pytest.mark.slow
def test_the_right_cell_is_changed_and_an_inherited_value_gets_a_file():
    values = {"noir.Zig.strength": 3, "characters.The Vigilante.influence": 3}
    new, cards = editing.with_values(LISTED, SHIPPED, values)
    assert (cards.name, cards.text.splitlines()[1]) == ("cards.csv", "Zig,goon,2,3")
    files = LISTED | {each.name: each.text.encode() for each in (new, cards)}
    found = preview.preview(files, SHIPPED)
    assert found.main == new.name == "my-tuned.yaml"
    assert {x.path: int(x.value) for x in found.numbers if x.path in values} == values
    assert "Zig" in found.own


def test_a_workbook_is_a_pack_alone_under_a_change_and_as_text():
    book = {"my.xlsx": starter_workbook(VIOLET)}
    pack = read_pack(VIOLET, HEIST, "my.yaml")
    text = editing.as_text(book)
    assert uploads.playable(book, SHIPPED, "violet") == ("Night Train", pack)
    assert (text.name, read_pack(VIOLET, text.text, text.name)) == ("my.yaml", pack)
    [change] = editing.with_values(book, SHIPPED, {ROOF: 4})
    assert uploads.main_file(book | {change.name: change.text.encode()}, SHIPPED) == change.name
    with pytest.raises(PackError, match="one pack at a time"):
        uploads.main_file(book | {"other.yaml": HEIST}, SHIPPED)


def test_text_in_another_encoding_is_decoded_and_no_longer_declares_it():
    data = "# coding: cp1250\r\nname: Złodziej\r\n".encode("cp1250")
    assert editing.as_text({"my.yaml": data}).text == "\nname: Złodziej\n"


@pytest.mark.slow
def test_previews_have_a_rate_of_their_own(tmp_path):
    with running(tmp_path, SHIPPED, Settings(upload_rate=1)) as web:
        book = web.get("/api/games/violet/starter?format=xlsx")
        assert book.headers["Content-Disposition"] == 'attachment; filename="my-violet.xlsx"'
        body = upload({"my.xlsx": book.content})
        for _ in range(4):
            assert ok(web.post("/api/designer/preview", json=body))["name"] == "Night Train"
        ok(web.post("/api/uploads/tables", json={"game": "violet", **body}))
        statuses = [web.post("/api/designer/preview", json={}) for _ in range(8)]
        assert refusal(statuses[-1])[0] == 429


@pytest.mark.slow
def test_a_table_loads_the_same_files_with_the_designers_page_as_without():
    def needed(keep):
        folders = {"/static/": [WEB]}
        listing = {path: x for path, x in list_files(folders).items() if keep(path)}
        return Snapshot.read("", folders, listing).bundles.needed(TABLE)

    assert needed(lambda path: True) == needed(lambda path: "/designer/" not in path)
