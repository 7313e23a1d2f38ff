"""A patch, applied by a library that shares no code with ours, gives exactly the next state."""

import json
import shutil
import subprocess
from importlib.resources import files
from random import Random

import jsonpatch
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backroom.tables.model import json_patch
from backroom.tables.model.states import Envelope, encode
from tests.tables.test_random_tables import SETUPS, Session

KEYS = st.sampled_from(["a", "b", "", "0", "-", "a/b", "~1", "__proto__", 'é"'])
LEAVES = st.sampled_from([None, True, False, 0, 1, 1.0, "1", "x" * 400, "y" * 400])
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=6) | st.dictionaries(KEYS, inner), max_leaves=12
)
IN_THE_PAGE = """
const { applyPatch } = await import(process.argv[1]);
const cases = JSON.parse((await import("node:fs")).readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(([value, patch]) => (applyPatch(value, patch), value))));
"""


def edited(value, rng):
    """A value that is much like this one, as one state is like the next."""
    if rng.random() < 0.1:
        return rng.choice([True, 1, 1.0, [value], {"a/b": value, "__proto__": [1]}])
    if not isinstance(value, list | dict):
        return value
    pairs = [*(value.items() if isinstance(value, dict) else enumerate(value))]
    pairs = [(key, edited(each, rng)) for key, each in pairs if rng.random() < 0.85]
    if rng.random() < 0.3:
        pairs.insert(rng.randint(0, len(pairs)), (rng.choice(["~/", "__proto__"]), "x" * 400))
    if rng.random() < 0.1:
        rng.shuffle(pairs)
    return dict(pairs) if isinstance(value, dict) else [each for _, each in pairs]


def patch_between(old, new):
    parts = ({"v": msgspec.Raw(encode(each))} for each in (old, new))
    return json.loads(json_patch.between(*parts))


@pytest.mark.slow
@settings(max_examples=300, deadline=None)
@given(VALUES, st.integers())
def test_any_value_is_patched_exactly_with_its_types_and_the_order_of_its_keys(old, seed):
    new = edited(old, Random(seed))
    patched = jsonpatch.apply_patch({"v": old}, patch_between(old, new))
    assert json.dumps(patched["v"]) == json.dumps(new)


def test_what_has_not_changed_is_not_sent_though_it_has_moved():
    a, b, c, d = ({"name": letter, "text": letter * 600} for letter in "abcd")
    assert patch_between([a, b, c], [b, c | {"name": "e"}, d]) == [
        {"op": "remove", "path": "/v/0"},
        {"op": "replace", "path": "/v/1/name", "value": "e"},
        {"op": "add", "path": "/v/2", "value": d},
    ]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
def test_the_page_applies_patches_alike():
    rng, long = Random(0), "x" * 400
    old = {"a/b": [long, {"~1": [long, 1, long], "": long}, [long] * 3], "__proto__": {"a": long}}
    news = [edited(old, rng) for _ in range(300)]
    cases = json.dumps([[{"v": old}, patch_between(old, new)] for new in news])
    module = (files("backroom") / "web/net/json-patch.js").as_uri()
    command = ["node", "--input-type=module", "-e", IN_THE_PAGE, module]
    found = subprocess.check_output(command, input=cases, text=True)
    assert json.loads(found) == [{"v": new} for new in news]


class Followed(Session):
    """After each change, each seat's two sockets keep up, fall behind or reconnect."""

    def check_secrets(self, _):
        for seat, state in self.now.states.items():
            for socket in ((seat, 0), (seat, 1)):
                if (luck := self.luck.random()) > 0.3:
                    before, held = self.sockets.get(socket, (None, None))
                    before = None if luck > 0.95 else before
                    self.sockets[socket] = state, self.received(state, before, held)

    def received(self, state, before, held):
        message = json.loads(state.message(Envelope(state.version, []), before))
        assert (message.pop("events"), "patch" in message) == ([], before is not None)
        if before:
            held = jsonpatch.apply_patch(held, message.pop("patch"), in_place=True)
            message = held | message
        assert message == json.loads(encode(state))
        return message


@pytest.mark.slow
@pytest.mark.parametrize("setup", SETUPS)
def test_patches_follow_a_random_session(store, setup):
    session = Followed(store, setup, seed=1)
    session.sockets, session.luck = {}, Random(0)
    session.run_randomly(100)
    assert session.done["undo"]
    assert session.done["move"]
