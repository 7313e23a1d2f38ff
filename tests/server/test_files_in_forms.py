"""A file in a form, as the page sends it."""

import base64

from backroom.engine import find_game
from tests.server.running import Party, ok, running


def test_a_file_arrives_as_its_bytes(tmp_path):
    with running(tmp_path, {"blades": find_game("blades")}) as web:
        ann = Party(web, game="blades", players=1).sit("p1")
        file = {"base64": base64.b64encode("name: Zoë".encode("utf-16")).decode()}
        state = ok(ann.post("/forms", {"form": "import", "values": {"file": file}, "id": "a"}))
        assert state["view"]["crew"][0]["sheet"]["name"] == "Zoë"
