"""Packs of one's own, over HTTP."""

from base64 import b64encode

import pytest

from backroom.engine import find_game, limits
from backroom.engine.packs.json_schema import schema
from backroom.engine.packs.loader import starter
from backroom.engine.packs.pictures import pictures_by_id
from backroom.server.settings import Settings
from tests.engine.test_pictures import pack_text, plain, with_picture
from tests.server.running import SHIPPED, Holder, Party, ok, refusal, running

GAMES = {"violet": find_game("violet")}
PACK = "extends: leaded-gasoline\nname: Mine\npremise: A tall order.\ngallery: rogues.csv\n"
ROGUES = "name;traits\nZoë;Calm, Proud, Witty\n"


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    with running(tmp_path_factory.mktemp("uploads"), GAMES) as client:
        yield client


def upload(pack=PACK, rogues=ROGUES):
    files = {"my.yaml": pack, "rogues.csv": rogues}
    texts = {name: text.encode("cp1252") for name, text in files.items() if text}
    return {"files": [{"name": k, "base64": b64encode(v).decode()} for k, v in texts.items()]}


def test_a_check_gives_every_problem_or_a_summary(web):
    bad = upload(PACK + "nme: x", ROGUES.replace(", Witty", ""))
    problems = ok(web.post("/api/uploads/check", json=bad))["problems"]
    assert [each.split(":")[0] for each in problems] == ["my.yaml, line 5", "rogues.csv, row 2"]
    refused = web.post("/api/uploads/tables", json={"game": "violet", **bad})
    assert refusal(refused) == (422, "\n".join(problems))
    good = ok(web.post("/api/uploads/check", json=upload()))
    assert (good["game"], good["name"], good["problems"]) == ("violet", "Mine", [])
    alone = ok(web.post("/api/uploads/check", json=upload(pack="")))
    assert "Add the pack itself" in alone["problems"][0]


def test_a_table_keeps_its_pack_over_a_restart_and_into_the_next_game(tmp_path):
    with running(tmp_path, GAMES, Settings(upload_rate=1)) as web:
        made = ok(web.post("/api/uploads/tables", json={"game": "violet", **upload()}))
        assert refusal(web.post("/api/uploads/check", json=upload()))[0] == 429
    with running(tmp_path, GAMES) as web:
        first = Holder(web, made["id"], made["host_token"])
        for seat in made["seats"]:
            ok(first.post("/host", {"action": "bot", "seat": seat, "level": "random"}))
        first.finished()
        host = Holder(web, ok(first.post("/again", {}))["id"], first.token)
        assert host.state["table"]["pack"] == "Mine"
        assert "A tall order." in host.get("/guide").text + host.get("/log").text


def test_an_upload_can_name_no_file_on_the_server(web, tmp_path, monkeypatch):
    (tmp_path / "inner").mkdir()
    for folder in (tmp_path, tmp_path / "inner"):
        (folder / "rogues.csv").write_text(ROGUES.replace("Calm", "SECRET"), "utf-8")
        (folder / "base.yaml").write_text("extends: leaded-gasoline\nSECRET: 1")
    monkeypatch.chdir(tmp_path / "inner")
    folders = ["", "./", "../", "..\\", f"{tmp_path}/", "../" * 20 + f"{tmp_path}/"]
    packs = [PACK.replace("rogues.csv", f"{each}rogues.csv") for each in folders]
    packs += [
        f"game: violet\nextends: {each}{name}" for each in folders for name in ("base", "base.yaml")
    ]
    for pack in packs:
        (problem,) = ok(web.post("/api/uploads/check", json=upload(pack, "")))["problems"]
        assert any(x in problem for x in ("no file", "is a path", "No shipped pack")), problem
        assert "secret" not in problem.lower()
    named = {"game": "violet", "pack": str(tmp_path / "base.yaml")}
    assert "No pack" in refusal(web.post("/api/tables", json=named))[1]


def test_an_upload_is_held_to_its_limits(web):
    full = ok(web.post("/api/uploads/check", json=upload(PACK.ljust(limits.PACK_BYTES + 1))))
    assert "limit of 1 MB" in full["problems"][0]
    huge = upload(PACK.ljust(limits.UPLOAD_BYTES))
    assert refusal(web.post("/api/uploads/check", json=huge))[0] == 413
    garbled = {"files": [{"name": "my.yaml", "base64": "é"}]}
    assert refusal(web.post("/api/uploads/check", json=garbled))[0] == 422


def test_a_games_schema_and_starter_are_served(web):
    assert ok(web.get("/api/games/violet/schema")) == schema(GAMES["violet"])
    assert web.get("/api/games/violet/starter").text == starter(GAMES["violet"])
    assert refusal(web.get("/api/games/violet/schema?kind=sheet"))[0] == 404


@pytest.mark.slow
def test_a_tables_pictures_come_in_one_answer_that_is_the_same_for_everyone(tmp_path):
    files = {"my.yaml": pack_text().encode(), "a.png": plain()}
    body = {"files": [{"name": x, "base64": b64encode(data).decode()} for x, data in files.items()]}
    with running(tmp_path, SHIPPED) as web:
        made = ok(web.post("/api/uploads/tables", json=body | {"game": "shuffle"}))
        assert not Party(web, game="shuffle").host.state["table"]["pictures"]
    with running(tmp_path, SHIPPED) as web:
        host, watcher = (Holder(web, made["id"], made[x]) for x in ("host_token", "invite"))
        assert host.state["table"]["pictures"]
        answer = host.get("/pictures")
        assert ok(answer) == ok(watcher.get("/pictures")) == pictures_by_id(with_picture(plain()))
        assert ok(host.get("/guide"))["cards"]["the_gumshoe"]["picture"] in answer.json()
        assert "/9j/" not in host.get().text + host.get("/guide").text
        again = {"Authorization": f"Bearer {host.token}", "If-None-Match": answer.headers["ETag"]}
        assert web.get(f"{host.path}/pictures", headers=again).status_code == 304
        assert Holder(web, made["id"], "wrong").get("/pictures").status_code == 401
