"""A socket that asks for patches holds the same states as one that does not."""

import jsonpatch

from tests.server.running import Party, move_body, ok


def patched(held, message):
    assert message.keys() - {"ack"} == {"version", "events", "patch"}
    state = jsonpatch.apply_patch(held, message.pop("patch"))
    return state | message


def test_only_a_socket_that_asks_gets_patches_and_each_starts_with_a_whole_state(web):
    ann, _ = Party(web).pair()
    for on in (True, False):
        with ann.live(patches=True) as brief, ann.live() as plain:
            held = brief.next()
            assert held == plain.next()
            for route, body in [
                ("/moves", move_body(held, held["moves"][0]["text"])),
                ("/actions", {"action": "undo"}),
                ("/forms", {"form": "real_dice", "values": {"on": on}, "id": f"dice {on}"}),
            ]:
                if route == "/actions" and held["table"]["undo"] is None:
                    continue
                ok(ann.post(route, body))
                held = patched(held, brief.next())
                assert held == plain.next()


def test_an_answer_that_changes_nothing_has_an_empty_patch(web):
    ann, _ = Party(web).pair()
    with ann.live(patches=True) as socket:
        socket.next()
        socket.send(request := {"action": "say", "text": "Hello", "id": 1})
        first = socket.answer()
        assert {"op": "replace", "path": "/table/chat_length", "value": 1} in first["patch"]
        socket.send(request)
        assert socket.answer() == first | {"patch": []}
