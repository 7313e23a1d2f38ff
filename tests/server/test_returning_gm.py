"""A GM and the players come back to a tunnel's new address, with only the invite."""

import pytest

from backroom.server.settings import Settings
from tests.server.running import SHIPPED, ok, refusal, running
from tests.server.test_seals import Game, leaks
from tests.server.test_seat_requests import ask_for_seat, say

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    """Every request counts as made on the host's own machine."""
    with running(tmp_path_factory.mktemp("data"), SHIPPED, Settings(tunnel_port=0)) as client:
        yield client


def come_back(game, seat):
    number, new = ask_for_seat(game, seat)
    ok(say(game.host, number, holding=[game.ann.token]))
    return new


@pytest.mark.parametrize("order", [("gm", "p2"), ("p2", "gm")])
def test_one_other_player_opens_the_notes_week_after_week(web, order):
    game = Game(web, players=3)  # Cy never comes
    for _ in range(2):
        new = {seat: come_back(game, seat) for seat in order}
        assert not leaks(new["gm"].get())
        ok(game.answer(new["p2"], "agree"))
        assert new["gm"].state["view"]["secrets"] == game.secrets
        assert not leaks(new["p2"].get(), game.ann.get(), game.host.get())
    assert game.story()[-1].endswith("opened for Gus, with the consent of the host and Bob.")


def test_neither_the_host_nor_the_taker_nor_a_newcomer_can_confirm_it(web):
    game = Game(web, players=3)
    gus, bob, di = come_back(game, "gm"), game.players[1], game.retake("p3", "Di")
    assert game.seal["waiting"] == ["Bob"]
    for who in (game.ann, game.host, gus, di):
        assert refusal(game.answer(who, "agree"))[0] == 403
    assert refusal(game.answer(bob, "agree", holding=[gus.token]))[0] == 403
    assert not leaks(gus.get())


@pytest.mark.parametrize("refused", [True, False])
def test_after_a_refusal_or_a_new_gm_one_player_is_not_enough(web, refused):
    game = Game(web, players=3)
    gus, (_, bob, cy) = come_back(game, "gm"), game.players
    if refused:
        ok(game.answer(cy, "refuse"))
    else:
        game.retake("gm", "Gus")
        gus = come_back(game, "gm")
    ok(game.answer(gus, "ask"))
    ok(game.answer(bob, "agree"))
    assert not leaks(gus.get())


def test_a_host_who_does_not_run_the_server_vouches_for_nothing(tmp_path):
    with running(tmp_path, SHIPPED) as web:
        game = Game(web)
        come_back(game, "gm")
        assert refusal(game.answer(come_back(game, "p2"), "agree"))[0] == 409
