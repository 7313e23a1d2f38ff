"""The front page's offers, and the marks of what a person has won."""

import pytest
from msgspec.structs import replace

from backroom import new_bot, new_match
from backroom.engine import chance, load_pack, start
from backroom.engine.packs import loader
from backroom.engine.packs.offers import Figures
from backroom.tables.model import offers
from tests.server.running import SHIPPED, Party, ok, running, web_client
from tests.server.test_keyring import PATH, link_of

RAIN_CITY = "shuffle/Rain City/"


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    with running(tmp_path_factory.mktemp("tables"), SHIPPED) as web:
        yield web


def played(game, seed, until=lambda m: m.result, **options):
    m = new_match(game, None, seed, options)
    bot = new_bot("normal", seed)
    while not (m.result or until(m)):
        m.play(seat := m.waiting[0], bot.choose(m, seat))
    return m


def marks(m, seat="p1", pack=None):
    return offers.win_marks(m, pack or m.game.default_pack, seat, ())


@pytest.mark.parametrize(
    ("wins", "own", "other", "expected"),
    [
        (75, 1, 0, (5, "gentle", 75)),
        (74, 100, 200, (20, "fair", 74)),
        (54, 250, 0, (40, "tough", 54)),
        (34, 480, 0, (75, "brutal", 34)),
    ],
)
def test_a_rating_follows_from_simulated_games(wins, own, other, expected):
    assert offers.rating(Figures(100, wins, own, other), 10) == offers.Rating(*expected)


def test_listing_the_offers_loads_no_pack(monkeypatch):
    monkeypatch.setattr(loader, "_shipped", None)
    for game in SHIPPED.values():
        listed = offers.pack_offers.__wrapped__(game).offers
        assert listed[0].pack == game.default_pack
        assert all(each.ratings for each in listed)


def test_only_the_winner_of_a_shipped_pack_has_its_mark():
    m = played("shuffle", 1)
    (winner,) = m.result.winners
    assert {x: marks(m, x) for x in m.seats if marks(m, x)} == {winner: [RAIN_CITY]}
    assert marks(m, winner, pack="Rain City") == []  # as an upload is called
    m.pack = replace(load_pack(m.game, None), name="rain-city")
    assert marks(m, winner) == []


@pytest.mark.slow
def test_a_mission_is_marked_when_it_is_won_and_the_campaign_only_at_its_end():
    def firsts(mission):
        for seed in range(20):
            m = played("angels", seed, lambda m: m.state.results, mission=mission)
            yield m.state.results[0][1], [x.split("/")[1] for x in marks(m)]

    for mission in ("1", "campaign"):
        assert next(x for won, x in firsts(mission) if won) == ["The Impound Dock"]
    assert next(x for won, x in firsts("campaign") if not won) == []
    whole = next(
        m for n in range(20) if (m := played("angels", n, mission="campaign")).result.winners
    )
    assert "Cinder Reach" in [x.split("/")[1] for x in marks(whole)]


@pytest.mark.slow
def test_a_campaign_of_scores_marks_those_that_were_won():
    for seed in range(3):
        m = played("blades", seed, campaign=True)
        scores = zip(m.state.progress.played, m.state.progress.endings, strict=False)
        won = {m.pack.series[n].name for n, x in scores if x.won}
        assert {x.split("/")[1] for x in marks(m)} == won


@pytest.mark.slow
def test_a_table_tells_a_win_to_its_person_but_no_spectator_or_later_holder(shipped, monkeypatch):
    monkeypatch.setattr(start, "seed_key", lambda seed: chance.seed_key(seed or 1))
    party = Party(shipped, game="shuffle", players=2)
    seats, bot = dict(zip(("p1", "p2"), party.pair(), strict=True)), new_bot("normal", 1)
    twin = new_match("shuffle", 2, 1, {"bounded": False})
    for each in seats.values():
        ok(each.post("/actions", {"action": "interrupts", "setting": "always"}))
    while not twin.result:
        twin.play(seat := twin.waiting[0], move := bot.choose(twin, seat))
        seats[seat].play(move)
    (winner,) = twin.result.winners
    won = {seat: ok(each.get("/summary"))["won"] for seat, each in seats.items()}
    assert won == {"p1": [], "p2": []} | {winner: [RAIN_CITY]}
    assert seats[winner].state["table"]["won"] == [RAIN_CITY]
    assert party.spectator.state["table"]["won"] == ok(party.host.get("/summary"))["won"] == []
    ok(party.host.post("/host", {"action": "free", "seat": winner}))
    assert party.sit(winner, "Cy").state["table"]["won"] == []


def test_a_keyring_keeps_marks_after_its_tables_and_gives_them_along_its_link(shipped):
    def wins(browser, **body):
        return ok(browser.post(PATH, json=body))["wins"]

    party = Party(shipped, game="shuffle")
    url, table = str(shipped.base_url), {party.id: {"host": party.host.token}}
    with web_client(url) as one, web_client(url) as other:
        assert wins(other, wins=[RAIN_CITY]) == []  # a stranger can store nothing
        junk = ["shuffle/Anything/", "nonsense", RAIN_CITY + "x" * 99]
        assert wins(one, tables=table, wins=[RAIN_CITY, *junk]) == [RAIN_CITY]
        ok(shipped.delete(party.host.path, headers={"Authorization": f"Bearer {party.host.token}"}))
        assert ok(one.post(PATH, json={})) == {
            "tables": {},
            "following": False,
            "wins": [RAIN_CITY],
        }
        assert wins(other, follow=link_of(one)) == [RAIN_CITY]
        assert len(wins(other, wins=["violet/Leaded Gasoline/"])) == 2
        assert wins(one) == [RAIN_CITY]  # a link only gives
        ok(one.delete(PATH))
        assert wins(one) == []
