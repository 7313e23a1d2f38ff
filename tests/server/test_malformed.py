"""Every answer fits the OpenAPI description, and no request gives a 500, however malformed."""

import logging
import socket

import pytest
import schemathesis
from hypothesis import given, note
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from backroom import load_match, new_bot
from backroom.server.settings import Settings
from tests.engine.released_saves import KEPT, tampered_saves
from tests.fuzzing import examples
from tests.server.running import SHIPPED, Holder, move_body, ok, running

UNLIMITED = Settings(table_rate=10**6, upload_rate=10**6, advice_rate=0.001)
BLADES = [*KEPT].index("blades-1")


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    """It refuses to think, which takes seconds: advice and reviews get as far as 429."""
    with running(tmp_path_factory.mktemp("malformed"), SHIPPED, UNLIMITED) as client:
        yield client


@pytest.fixture(autouse=True)
def nothing_is_logged(caplog):
    yield
    assert [x.getMessage() for x in caplog.get_records("call") if x.levelno >= logging.ERROR] == []


def seated(web, made):
    """The host, and a person in every seat."""
    path, claim = f"/api/tables/{made['id']}/seats/", {"invite": made["invite"], "name": "Ann"}
    tokens = [ok(web.post(path + seat, json=claim))["token"] for seat in made["seats"]]
    return [Holder(web, made["id"], token) for token in (made["host_token"], *tokens)]


def finished():
    match, bot = load_match(KEPT["blades-1"]), new_bot("normal", 1)
    while not match.result:
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    return match.save()


@pytest.mark.slow
def test_requests_made_up_from_the_description(web):
    schema = schemathesis.openapi.from_dict(ok(web.get("/openapi.json")))
    made = [ok(web.post("/api/imports", content=save)) for save in (*KEPT.values(), finished())]
    tables = [(each, seated(web, each)) for each in made]
    operations = [each.ok() for each in schema.get_all_operations()]
    # The host's come last, since they revoke tokens and delete tables.
    operations.sort(key=lambda each: ("DELETE" in each.label, each.path.endswith("/host")))
    blades = made[BLADES]  # only Blades has lookups and files, and here a seat is asked for
    invited = {"Authorization": f"Bearer {blades['invite']}"}
    asking = {"kind": "seat", "seat": "p2"}
    ok(web.post(f"/api/tables/{blades['id']}/requests", json=asking, headers=invited))
    for operation in operations:
        of_blades = any(part in operation.path for part in ("/lookups/", "/files/", "/requests/"))
        statuses = drive(web, operation, [tables[BLADES]] if of_blades else tables)
        if "{job_id}" in operation.path:  # a made-up request has no cookie, and so no job
            assert statuses == {404}
            continue
        # No destination is named, or a test message would be sent. So that route answers 404.
        refusals = {401} if operation.path.endswith("/notifications/test") else {401, 404}
        assert statuses - refusals, f"{operation.label} never got past the door"


def test_every_answer_is_described_with_each_games_view_and_guide(web):
    described = ok(web.get("/openapi.json"))
    for path, calls in described["paths"].items():
        for call in calls.values():
            contents = call["responses"]["200"]["content"].values()  # a file has several types
            assert {bool(each["schema"]) for each in contents} == {True}, path
    schemas = described["components"]["schemas"]
    for kind in ("view", "guide"):
        own = {x.name: getattr(x, f"{kind}_type") for x in SHIPPED.values()}
        named = [
            x["$ref"].rpartition("/")[2] for x in schemas[kind.title()]["anyOf"] if "$ref" in x
        ]
        assert named == [f"{game}.{struct.__name__}" for game, struct in own.items() if struct]


def drive(web, operation, tables):
    statuses = set()
    modes = GenerationMode if operation.body else [GenerationMode.POSITIVE]

    @examples(6 if operation.body else 2)
    @given(
        st.one_of([operation.as_strategy(mode) for mode in modes]), st.randoms(use_true_random=True)
    )
    def ask(case, rng):
        made, (host, *seats) = rng.choice(tables)
        token = rng.choice([rng.choice(seats).token, host.token, made["invite"]])
        real = {"table_id": made["id"], "name": rng.choice([*SHIPPED]), "seat": "p1", "number": 1}
        if "tool" in case.path:
            real["name"] = "angels"
        real |= {
            "game": real["name"],
            "invite": made["invite"],
            "tool": "enemy-turn",
            "kind": "pack",
            "topic": "notes",
        }
        if rng.random() < 0.8 or not statuses:  # the description cannot know what names are real
            token = host.token if case.path.endswith("/host") else rng.choice(seats).token
            if "/files/" in case.path:
                match = load_match(KEPT["blades-1"])
                token, [real["name"]] = seats[0].token, match.game.files(match, match.seats[0])
            for part in (case.path_parameters, case.query, case.body):
                if isinstance(part, dict):
                    part.update({key: real[key] for key in part if key in real})
        note(f"{case.method} {case.formatted_path} {case.query} {case.body!r}")
        answer = case.call(str(web.base_url), headers={"Authorization": f"Bearer {token}"})
        assert answer.status_code < 500, answer.text
        case.validate_response(answer, [content_type_conformance, response_schema_conformance])
        statuses.add(answer.status_code)

    ask()
    return statuses


@examples(15)
@given(tampered_saves())
def test_a_save_that_was_tampered_with_is_refused_or_can_be_played(web, case):
    answer = web.post("/api/imports", content=case[1])
    if answer.status_code == 422:
        return
    _, *seats = seated(web, ok(answer))
    for route in ("/summary", "/guide", "/pictures", "/log", "/recap", "/export"):
        assert seats[0].get(route).status_code < 500
    for seat in seats * 2:
        if (state := seat.state)["moves"]:
            assert (
                seat.post("/moves", move_body(state, state["moves"][0]["text"])).status_code < 500
            )


@pytest.mark.parametrize(
    "path",
    [
        "/static/%00",
        "/static/" + "x" * 5000,
        "/games/violet/%ff%00/",
        "/api/games/%ed%a0%80/seats",
        "/api/games/violet/seats?players=" + "9" * 5000,
        "/api/games/violet/seats?reroll_limit=%00&%ff=1",
    ],
    ids=range(6),
)
def test_an_odd_path_is_refused(web, path):
    assert web.get(path).status_code in (400, 404, 422)


def test_an_import_that_is_cut_short_is_no_error(web):
    with socket.create_connection(("127.0.0.1", web.base_url.port)) as client:
        client.sendall(
            b"POST /api/imports HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
        )
        client.shutdown(socket.SHUT_WR)
        client.recv(1)
    ok(web.get("/api/games"))
