"""The server's copy of a browser's tokens, its cookie, and the private link."""

from contextlib import closing

import pytest

from backroom.cli import main
from backroom.server.settings import Settings
from backroom.tables.storage import backup, keyrings
from backroom.tables.storage.database import locate
from backroom.tables.storage.store import Store
from tests.server.running import Holder, Party, ok, refusal, running, web_client
from tests.tables.driver import everything_stored

PATH = "/api/keyring"


@pytest.fixture
def browsers(web):
    url = str(web.base_url)
    with web_client(url) as one, web_client(url) as other:
        yield one, other


def sync(browser, **body):
    return ok(browser.post(PATH, json=body))["tables"]


def join(browser, web):
    """A new table, whose first seat and host's role the browser holds."""
    party = Party(web)
    keys = {"seats": {"p1": party.sit("p1").token}, "host": party.host.token}
    sync(browser, tables={party.id: keys})
    return party, keys


def link_of(browser, **body):
    return ok(browser.post(f"{PATH}/link", json=body))["url"].split("#games=")[1]


def test_the_cookie_alone_brings_back_every_table_after_a_restart(tmp_path):
    with running(tmp_path) as web:
        kept = {party.id: keys for party, keys in (join(web, web) for _ in range(3))}
        link, [secret] = link_of(web), web.cookies.values()
    with closing(Store(locate(tmp_path))) as store:
        stored = repr(everything_stored(store))
    tokens = [x for keys in kept.values() for x in (keys["host"], keys["seats"]["p1"])]
    assert not [each for each in (secret, link, *tokens) if each in stored]
    with running(tmp_path) as web:
        assert sync(web) == {}
        answer = web.post(
            PATH, json={}, headers={"Cookie": f"backroom-{web.base_url.port}={secret}"}
        )
        assert ok(answer)["tables"] == kept
        assert f"={secret}; HttpOnly; Max-Age=34560000;" in answer.headers["Set-Cookie"]


@pytest.mark.parametrize(
    ("prefix", "name", "path"),
    [("", "__Host-backroom", "/"), ("/games", "__Secure-backroom", "/games/api/keyring")],
)
def test_the_cookie_of_a_public_server(tmp_path, prefix, name, path):
    settings = Settings(shared_url=f"https://a.test{prefix}", allowed_hosts=("a.test",))
    with running(tmp_path, settings=settings) as web:
        made = ok(web.post(f"{prefix}/api/tables", json={"game": "raid"}))
        body = {"tables": {made["id"]: {"host": made["host_token"]}}}
        headers = {"Host": "a.test", "Origin": "https://a.test"}
        cookie = web.post(prefix + PATH, json=body, headers=headers).headers["Set-Cookie"]
    assert cookie.startswith(f"{name}=")
    assert cookie.endswith(f"HttpOnly; Max-Age=34560000; Path={path}; SameSite=lax; Secure")


def test_two_servers_on_one_host_keep_their_own(tmp_path, web, browsers):
    browser, _ = browsers
    party, keys = join(browser, web)
    with running(tmp_path) as second:
        second.cookies = browser.cookies
        join(second, second)
        ok(second.delete(PATH))
        browser.cookies = second.cookies
    assert sync(browser) == {party.id: keys}


def test_the_cookie_serves_no_other_site_and_opens_no_table(web, browsers):
    browser, _ = browsers
    party, keys = join(browser, web)
    for headers in ({"Origin": "http://127.0.0.1:1"}, {"Sec-Fetch-Site": "same-site"}):
        for method, path in (("POST", PATH), ("POST", f"{PATH}/link"), ("DELETE", PATH)):
            assert refusal(browser.request(method, path, json={}, headers=headers))[0] == 403
    cookie = {"Cookie": "; ".join(map("=".join, browser.cookies.items()))}
    assert refusal(browser.get(party.host.path, headers=cookie))[0] == 401
    with Holder(web, party.id, "").connect(additional_headers=cookie) as socket:
        socket.send({})
        assert socket.next()["status"] == 401
    assert sync(browser) == {party.id: keys}


def test_a_stranger_stores_nothing(browsers):
    stranger, _ = browsers
    assert sync(stranger, tables={"0" * 16: {"host": "x"}, "'": {}}) == {}
    assert not stranger.cookies
    assert refusal(stranger.post(f"{PATH}/link", json={}))[0] == 409
    assert refusal(stranger.post(PATH, json={"follow": "guess"}))[0] == 404


def test_a_token_goes_when_it_is_revoked_or_forgotten_but_not_when_it_is_left_out(web, browsers):
    browser, _ = browsers
    party, keys = join(browser, web)
    old = keys["seats"]["p1"]
    assert sync(browser, tables={party.id: {"invite": "i"}})[party.id] == keys | {"invite": "i"}
    for seats in ({"p1": "new"}, {"p1": old}):
        now = sync(browser, tables={party.id: {"seats": seats}})[party.id]
        assert (now["seats"], now["former"]) == ({"p1": "new"}, [old])
    now = sync(browser, tables={party.id: {"former": ["new", keys["host"]]}})[party.id]
    assert (now["seats"], now.get("host")) == ({}, None)
    assert sync(browser, forget=[party.id]) == sync(browser) == {}


def test_a_link_gives_later_games_too_and_takes_none(web, browsers):
    phone, laptop = browsers
    (first, _), (own, _) = join(phone, web), join(laptop, web)
    assert set(sync(laptop, follow=link_of(phone))) == {first.id, own.id}
    later, keys = join(phone, web)
    assert sync(laptop)[later.id] == keys
    assert set(sync(phone)) == {first.id, later.id}
    sync(laptop, forget=[first.id])
    assert set(sync(laptop)) == {own.id, later.id}


def test_a_link_leaves_out_a_table_that_people_share(web, browsers):
    phone, laptop = browsers
    party, _ = join(phone, web)
    sync(phone, tables={party.id: {"seats": {"p2": party.sit("p2").token}}})
    assert sync(laptop, follow=link_of(phone)) == {}


@pytest.mark.parametrize("end", [lambda x: link_of(x, replace=True), lambda x: ok(x.delete(PATH))])
def test_a_link_ends_when_it_is_replaced_or_its_device_is_left(web, browsers, end):
    phone, laptop = browsers
    first, _ = join(phone, web)
    link = link_of(phone)
    assert link_of(phone) == link
    sync(laptop, follow=link)
    end(phone)
    join(phone, web)
    assert set(sync(laptop)) == {first.id}
    assert refusal(laptop.post(PATH, json={"follow": link}))[0] == 404


def test_leaving_a_device_makes_even_a_copy_of_its_cookie_useless(web, browsers):
    browser, copy = browsers
    join(browser, web)
    copy.cookies.update(browser.cookies)
    ok(browser.delete(PATH))
    assert not browser.cookies
    assert sync(copy) == {}


def test_a_forgotten_seat_does_not_return_for_the_next_person_at_the_device(web, browsers):
    phone, laptop = browsers
    (party, _), _ = join(phone, web), join(phone, web)
    sync(laptop, follow=link_of(phone))
    sync(laptop, forget=[party.id])
    assert sync(laptop, tables={party.id: {"invite": "i"}})[party.id]["seats"] == {}
    with web_client(str(web.base_url)) as bob:
        sync(bob, tables={party.id: {"seats": {"p2": party.sit("p2").token}}})
        assert list(sync(laptop, follow=link_of(bob))[party.id]["seats"]) == ["p2"]


def test_forgetting_the_last_game_ends_the_links_to_and_from_a_device(web, browsers):
    phone, laptop = browsers
    party, _ = join(phone, web)
    sync(laptop, follow=link_of(phone))
    sync(phone, follow=link_of(laptop))
    sync(laptop, forget=[party.id])
    (anns, _), (bobs, _) = join(phone, web), join(laptop, web)
    assert (set(sync(phone)), set(sync(laptop))) == ({party.id, anns.id}, {bobs.id})


def test_a_cookie_from_another_port_displaces_nothing_and_opens_no_other_name(web, browsers):
    browser, other = browsers
    party, keys = join(browser, web)
    [(name, secret)] = browser.cookies.items()
    both = {"Cookie": f"{name}={secret}; {name}={'a' * 24}"}
    assert ok(other.post(PATH, json={}, headers=both))["tables"] == {party.id: keys}
    elsewhere = {"Cookie": f"{name}={secret}", "Host": f"localhost:{web.base_url.port}"}
    assert ok(other.post(PATH, json={}, headers=elsewhere))["tables"] == {}


def test_keyrings_have_a_budget_and_an_empty_one_gives_its_room_back(tmp_path, monkeypatch):
    monkeypatch.setattr(keyrings, "BUDGET_BYTES", 0)
    with running(tmp_path) as web, web_client(str(web.base_url)) as flood:
        party, _ = join(web, web)
        body, statuses = {"tables": {party.id: {"invite": "i"}}}, []
        for _ in range(12):
            flood.cookies.clear()
            statuses.append(flood.post(PATH, json=body).status_code)
        assert statuses == [200] * 8 + [409] * 4
        assert sync(web, **body)[party.id]["invite"] == "i"  # an earlier one can still grow
        sync(web, forget=[party.id])
        ok(flood.post(PATH, json=body))


@pytest.mark.slow
def test_a_keyring_and_its_link_survive_backup_and_restore(tmp_path):
    with running(tmp_path) as web:
        party, keys = join(web, web)
        link, [secret] = link_of(web), web.cookies.values()
        backup.back_up(locate(tmp_path), tmp_path / "friday.sqlite3")
        ok(web.delete(PATH))
    with pytest.raises(SystemExit, match=r"^0$"):
        main(["restore", str(tmp_path / "friday.sqlite3"), "--data", str(tmp_path)])
    with running(tmp_path) as web:
        assert sync(web, follow=link) == {party.id: keys}
        cookie = {"Cookie": f"backroom-{web.base_url.port}={secret}"}
        assert ok(web.post(PATH, json={}, headers=cookie))["tables"] == {party.id: keys}
