"""Who is told what, and when. Requests end in an injected transport, and time is simulated."""

import asyncio
import json
import time
from collections import deque
from contextlib import closing, contextmanager
from email.utils import formatdate
from unittest.mock import patch

import httpx
import pytest

from backroom.engine import SetupError
from backroom.tables.commands import types as c
from backroom.tables.model.errors import Forbidden
from backroom.tables.runtime.feed import Feed
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.services import rematch
from backroom.tables.services.notifications import schedule, sender
from backroom.tables.services.notifications.addresses import AllowedHosts
from backroom.tables.services.notifications.delivery import Delivery
from backroom.tables.services.notifications.sender import Sender
from backroom.tables.services.notifications.subscriptions import Subscriptions
from backroom.tables.services.notifications.throttle import Throttle
from backroom.tables.storage import backup
from backroom.tables.storage.database import locate
from backroom.tables.storage.destinations import DestinationStore
from backroom.tables.storage.store import Store
from tests.databases import needs_postgres
from tests.tables.driver import everything_stored
from tests.tables.raid.game import GAMES
from tests.tables.test_live_table import on_a_loop
from tests.tables.test_rematch import Evening

SITE, HOUR = "https://example.org/games", 3_600
DISCORD = "https://discord.com/api/webhooks/1/SECRET"
SLACK = "https://hooks.slack.com/services/T1/B1/SECRET"


@pytest.fixture(autouse=True)
def no_other_process(monkeypatch):
    monkeypatch.setattr(sender, "PRESENCE_WAIT", 0)


class Group(Evening):
    """A table, a sender whose rounds are run by hand, and all that it has posted."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.ahead, self.posted, self.replies = 0, [], deque()
        self.sender = self.new_sender(self.tables)

    @property
    def subscriptions(self):
        return Subscriptions(self.sender)

    def now(self):
        return time.time() + self.ahead

    def new_sender(self, tables, hosts=(), site=SITE):
        delivery = Delivery(httpx.MockTransport(self.answer))
        return Sender(tables, AllowedHosts(hosts), site, delivery, self.now)

    def answer(self, request):
        self.posted.append((str(request.url), json.loads(request.content)))
        reply = self.replies.popleft() if self.replies else httpx.Response(200)
        if isinstance(reply, Exception):
            raise reply
        return reply

    async def subscribe(self, name, url=None, remind=None):
        url = url or f"https://ntfy.sh/{name}"
        await self.subscriptions.subscribe(self.live, await self.caller(name), url, remind)

    async def shown(self, name):
        return await self.subscriptions.state(self.live, await self.caller(name))

    async def play(self, name, move):
        question = self.live.now.state(await self.caller(name)).question
        await self.do(name, c.MoveRequest(id=1, move=move, question=question))

    async def posts_after(self, seconds):
        before = len(self.posted)
        for step in (0, seconds):
            self.ahead += step
            await self.sender.round()
            await self.sender.finish(30)
        return self.posted[before:]

    async def after(self, seconds=4):
        """What each ntfy topic is told by then."""
        return sorted((x["topic"], x["message"]) for _, x in await self.posts_after(seconds))

    @contextmanager
    def looking(self, caller):
        with self.live.watched(feed := Feed(caller)):
            yield feed


def with_a_group(test):
    async def run(store):
        async with Tables(store, GAMES) as tables:
            await test(await Group.begin(tables))

    return on_a_loop(run)


async def guarded(tables):
    """Gus guards, and the turn passes between him and the crew."""
    group = await Group.begin(tables, options={"guard": True})
    await group.sit("guard", "Gus")
    return group


@on_a_loop
async def test_a_seat_is_told_once_of_each_turn_with_a_link_and_no_token(store):
    async with Tables(store, GAMES) as tables:
        group = await guarded(tables)
        await group.subscribe("Gus")
        assert await group.after() == []
        await group.play("Ann", "dig")
        assert await group.after(1) == []  # it may yet be undone
        assert await group.after() == [("Gus", "It is your turn, Gus.")]
        assert await group.after(HOUR) == []
        await group.play("Gus", "aim nobody")
        await group.play("Bob", "dig")  # both within one round
        assert await group.after() == [("Gus", "It is your turn, Gus.")]
    url, body = group.posted[0]
    assert (url, body["click"]) == ("https://ntfy.sh/", f"{SITE}/t/{group.info.id}")
    assert not any(token in str(group.posted) for token in group.tokens.values())


@with_a_group
async def test_a_run_of_questions_is_one_message_until_someone_else_has_answered_it(group):
    await group.subscribe("Ann")
    assert len(await group.after()) == 1
    for name in ("Bob", "Bob", "Ann", "Ann"):
        await group.play(name, "step")
        assert await group.after(60) == []
    await group.play("Bob", "step")
    assert len(await group.after()) == 1


@with_a_group
async def test_nobody_is_told_while_looking_but_a_forgotten_tab_is_not_looking(group):
    await group.subscribe("Ann")
    await group.subscribe("host")
    with group.looking(await group.caller("Ann")) as feed:
        assert await group.after(HOUR) == [("host", "It is your turn, Bob.")]
        group.live.subscribers.set_looking(feed, False)
        assert await group.after(60) == []
        told = await group.after(schedule.AFTER_LOOKING)
    assert told == [("Ann", "It is your turn, Ann."), ("host", "It is your turn, Ann.")]


@on_a_loop
async def test_a_teammate_who_plays_on_alone_brings_one_more_message_when_they_leave(store):
    async with Tables(store, GAMES) as tables:
        group = await guarded(tables)
        await group.subscribe("Ann")
        assert len(await group.after()) == 1
        with group.looking(await group.caller("Bob")):
            for _ in range(3):
                await group.play("Bob", "dig")
                await group.play("Gus", "aim nobody")
                assert await group.after(30) == []
        assert await group.after() == [("Ann", "It is your turn, Ann.")]


@with_a_group
async def test_three_reminders_follow_unless_they_are_turned_off(group):
    await group.subscribe("Ann")
    await group.subscribe("Bob")
    assert len(await group.after()) == 2
    await group.subscriptions.set_reminder(group.live, await group.caller("Bob"), 0)
    assert await group.after(23 * HOUR) == []
    told = [await group.after(24 * HOUR) for _ in range(4)]
    assert told == [*[[("Ann", "Reminder. It is your turn, Ann.")]] * 3, []]


@with_a_group
async def test_a_reminder_comes_before_the_turn_timer_runs_out(group):
    await group.do("host", c.SetTimer(action="timer", seconds=12 * HOUR))
    await group.subscribe("Ann")
    [(_, first)], [(_, second)] = await group.after(), await group.after(9 * HOUR)
    assert first == "It is your turn, Ann. The turn timer has about 12 hours left."
    assert second == "Reminder. It is your turn, Ann. The turn timer has about 3 hours left."
    await group.live.change(c.ExpireTimer(group.live.now.table.room.deadline))
    assert await group.after() == [("Ann", "Time ran out for Ann, so a bot is standing in.")]


@with_a_group
async def test_a_proposal_the_end_and_a_rematch_are_told_and_destinations_carry_over(group):
    await group.subscribe("Bob")
    await group.play("Ann", "leave")
    asked = "The table waits for Bob to agree to a move for the team."
    assert await group.after() == [("Bob", asked)]
    await group.do("Bob", c.Answer(action="agree", proposal=1))
    old = group.live
    place = await rematch.join(group.tables, old, await group.caller("Ann"), lambda: None)
    assert await group.after() == [("Bob", "The game is over. It is over.")]
    await group.after()
    assert await group.after(130) == [("Bob", "A rematch has begun, with a place kept for Bob.")]
    assert group.posted[-1][1]["click"] == f"{SITE}/t/{old.now.table.id}"
    await rematch.join(group.tables, old, await group.caller("Bob"), lambda: None)
    assert await group.after() == [("Bob", "It is your turn, Bob.")]
    assert group.posted[-1][1]["click"] == f"{SITE}/t/{place.id}"


@on_a_loop
async def test_a_url_with_several_readers_is_told_once_and_only_what_a_spectator_sees(store):
    async with Tables(store, GAMES) as tables:
        group = await guarded(tables)
        for name in ("Ann", "Bob"):
            await group.subscribe(name, "https://ntfy.sh/both")
        assert await group.after() == [("both", "It is your turn, Ann and Bob.")]
        await group.subscribe("host")
        await group.play("Ann", "dig")
        await group.play("Gus", "aim p2")
        waiting = group.live.now.states[None].view["waiting"]
        names = " and ".join(x.person for x in group.info.seats if x.name in waiting)
        assert await group.after() == [(x, f"It is your turn, {names}.") for x in ("both", "host")]
        await group.subscriptions.stop(group.posted[-1][1]["actions"][1]["url"].split("/")[-1])
        left = {x.url for x, _, _ in group.sender.store.of_table(group.info.id)}
        assert len(left) == 1
        assert not left.pop().endswith(group.posted[-1][1]["topic"])


@with_a_group
async def test_a_destination_ends_with_its_seat_or_its_table(group):
    store = group.tables.context.store
    with pytest.raises(Forbidden):
        await group.subscribe("invite")
    await group.subscribe("Ann", SLACK)
    await group.subscribe("host", DISCORD)
    await group.do("host", c.Free(action="free", seat="p1"))
    await group.sit("p1", "Cy")
    assert (await group.shown("Cy")).seat is None
    await group.posts_after(0)
    assert [url for url, _ in await group.posts_after(4)] == [DISCORD + "?wait=true"]
    assert "slack" not in str(everything_stored(store))
    await group.live.delete()
    assert "SECRET" not in str(everything_stored(store))


@with_a_group
async def test_players_text_stays_text(group):
    await group.do("host", c.Free(action="free", seat="p1"))
    await group.sit("p1", "@everyone <!here> *x* [a](http://b) &")
    await group.subscribe("host", DISCORD + "?thread_id=7")
    [(url, body)] = await group.posts_after(4)
    assert url == DISCORD + "?thread_id=7&wait=true"
    assert "@\u200beveryone \\<!here\\> \\*x\\* \\[a\\](http\\:\\/\\/b) &" in body["content"]
    assert (body["allowed_mentions"], body["flags"]) == ({"parse": []}, 4)
    await group.subscribe("host", SLACK)
    [(_, body)] = await group.posts_after(4)
    words, links = (each["text"] for each in body["blocks"])
    assert (words["type"], body["mrkdwn"], body["unfurl_links"]) == ("plain_text", False, False)
    assert "&lt;!here&gt; *x* [a](http://b) &amp;" in body["text"] == words["text"]
    assert "everyone" not in links["text"]


@with_a_group
async def test_a_name_makes_no_link_in_ntfy(group):
    await group.do("host", c.Free(action="free", seat="p1"))
    await group.sit("p1", "https://a.example b.example")
    await group.subscribe("host")
    [(_, text)] = await group.after()
    assert text.startswith("It is your turn, https:\u200a//a.\u200aexample b.\u200aexample and")


@with_a_group
async def test_proposing_again_and_again_rings_only_until_its_reader_looks(group):
    await group.subscribe("Bob")

    async def propose_anew(times):
        told = []
        for _ in range(times):
            if proposal := group.info.proposal:
                await group.do("Ann", c.Withdraw(action="withdraw", proposal=proposal.id))
            await group.play("Ann", "leave")
            told += await group.after()
        return len(told)

    assert await propose_anew(schedule.MOST_UNANSWERED + 2) == schedule.MOST_UNANSWERED
    assert len(await group.after(schedule.QUIET)) == 1  # the one that stands is not lost
    with group.looking(await group.caller("Bob")):
        assert await propose_anew(1) == 0
    assert await propose_anew(1) == 1


@with_a_group
async def test_the_rounds_go_on_after_one_has_failed(group):
    failures, again = [RuntimeError()], asyncio.Event()

    async def fail_once():
        if failures:
            raise failures.pop()
        again.set()

    group.sender.round = fail_once
    with patch.multiple(sender, INTERVAL=0, FAILED_ROUND_WAIT=0):
        async with group.sender, asyncio.timeout(10):
            await again.wait()


@with_a_group
async def test_a_failure_is_retried_with_backoff_but_never_once_it_is_stale(group):
    await group.subscribe("Ann", DISCORD)
    group.replies += [httpx.Response(502), httpx.ConnectError(DISCORD)]
    assert [len(await group.posts_after(each)) for each in (4, 3, 3, 8)] == [1, 0, 1, 0]
    assert (await group.shown("Ann")).seat.problem == "Discord could not be reached."
    await group.play("Ann", "wait")
    assert await group.posts_after(HOUR) == []


@pytest.mark.parametrize("kind", ["header", "date", "body", "bucket"])
@on_a_loop
async def test_a_pause_that_a_service_asks_for_is_kept_across_a_restart(store, kind):
    async with Tables(store, GAMES) as tables:
        group = await Group.begin(tables)
        await group.subscribe("Bob", DISCORD)
        used_up = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "600.5"}
        replies = {
            "header": httpx.Response(429, headers={"Retry-After": "600"}),
            "date": httpx.Response(503, headers={"Retry-After": formatdate(time.time() + 604)}),
            "body": httpx.Response(429, json={"retry_after": 600.5}),
            "bucket": httpx.Response(200, headers=used_up),
        }
        group.replies.append(replies[kind])
        assert len(await group.posts_after(4)) == 1
        await group.play("Ann", "leave")
    async with Tables(store, GAMES) as tables:  # which does not have the table in memory
        group.sender = group.new_sender(tables, site="https://today.example")
        assert await group.posts_after(580) == []
        [(_, body)] = await group.posts_after(30)
        assert f"<https://today.example/t/{group.info.id}>" in body["content"]


@with_a_group
async def test_ntfys_daily_limit_pauses_all_its_topics_and_gives_none_up(group):
    await group.subscribe("Ann")
    group.replies.append(httpx.Response(429, json={"code": 42908}))
    assert len(await group.after()) == 1
    await group.subscribe("Bob")
    assert await group.after(HOUR / 2) == []
    assert [topic for topic, _ in await group.after(HOUR)] == ["Ann", "Bob"]


def test_the_throttle_keeps_to_the_documented_rates():
    throttle, check = Throttle(), AllowedHosts().check
    throttle.spend(check(SLACK), 1_000)
    assert (throttle.free_at(check(SLACK)), throttle.free_at(check(SLACK + "2"))) == (1_001, 1_000)
    for n in range(60):
        assert throttle.free_at(check(f"ntfy.sh/{n}")) <= 1_000
        throttle.spend(check(f"ntfy.sh/{n}"), 1_000)
    assert throttle.free_at(check("ntfy.sh/another")) == 1_005


@pytest.mark.parametrize("status", [307, 403, 404, 410])
@on_a_loop
async def test_a_dead_destination_is_given_up_until_a_test_gets_through(store, status):
    async with Tables(store, GAMES) as tables:
        group = await Group.begin(tables)
        await group.subscribe("Ann")
        group.replies.append(httpx.Response(status, headers={"Location": "https://ntfy.sh/b"}))
        assert len(await group.after()) == 1
        shown = (await group.shown("Ann")).seat
        assert (shown.given_up, f"(status {status})" in shown.problem) == (True, True)
        assert await group.after(48 * HOUR) == []
        await group.subscriptions.test(group.live, await group.caller("Ann"))
        group.ahead += 2
        assert await group.after() == [("Ann", "It is your turn, Ann.")]


@pytest.mark.slow
@with_a_group
async def test_a_destination_that_fails_for_a_day_is_given_up(group):
    await group.subscribe("Ann")
    group.replies += [httpx.Response(500)] * 40
    for _ in range(40):
        await group.after(HOUR + 1)
    assert len(group.posted) == schedule.MOST_FAILURES
    assert (await group.shown("Ann")).seat.given_up


@with_a_group
async def test_a_host_that_is_no_longer_allowed_is_sent_nothing(group):
    await group.subscribe("Ann")
    group.sender = group.new_sender(group.tables, hosts=["none"])
    assert await group.after() == []
    assert "does not send to https://ntfy.sh" in (await group.shown("Ann")).seat.problem


@with_a_group
async def test_of_several_senders_one_sends(group):
    await group.subscribe("Ann")
    await group.after(0)
    group.ahead += 4
    senders = [group.new_sender(group.tables) for _ in range(4)]
    await asyncio.gather(*(each.round() for each in senders))
    await asyncio.gather(*(each.finish(30) for each in senders))
    assert (len(group.posted), await group.after(HOUR)) == (1, [])


@needs_postgres
@on_a_loop
async def test_someone_who_is_looking_through_another_process_is_not_told(store, monkeypatch):
    monkeypatch.setattr(sender, "PRESENCE_WAIT", 1)
    with closing(Store(store.engine.url)) as second:
        async with Tables(store, GAMES) as here, Tables(second, GAMES) as there:
            group = await Group.begin(here)
            await group.subscribe("host")
            group.sender = group.new_sender(there)
            with group.looking(await group.caller("Ann")):
                await asyncio.sleep(0.2)  # its report has come before the other has the table
                assert await group.after() == [("host", "It is your turn, Bob.")]


@with_a_group
async def test_a_message_that_a_killed_process_had_leased_is_sent_later(group):
    await group.subscribe("Ann")
    await group.after(0)
    group.ahead += 4
    await group.sender.round()
    for task in group.sender._sending:
        task.cancel()
    assert (await group.after(sender.LEASE / 2), len(await group.after(sender.LEASE))) == ([], 1)


@pytest.mark.slow
@on_a_loop
async def test_a_backup_keeps_destinations(store, tmp_path):
    async with Tables(store, GAMES) as tables:
        group = await Group.begin(tables)
        await group.subscribe("Ann")
        await group.after(0)
    backup.copy(store.engine.url, copy := locate(tmp_path / "copy"))
    with closing(Store(copy)) as restored:
        [kept] = DestinationStore(restored).of_table(group.info.id)
    assert [kept] == DestinationStore(store).of_table(group.info.id)


@pytest.mark.parametrize(
    "url",
    [
        "",
        "SECRET",
        "https://ntfy.sh./SECRET",
        "https://a:b@ntfy.sh/SECRET",
        "https://ntfy.sh:0/SECRET",
        "https://myntfy.sh/SECRET",
        "http://ntfy.sh/SECRET",
        "https://ntfy.sh:8443/SECRET",
        "https://ntfy.sh.example/SECRET",
        "https://ntfy.sh@other.example/SECRET",
        "https://other.example\\@ntfy.sh/SECRET",
        "https://other.example#.ntfy.sh/SECRET",
        "https://ntfy.sh/v1/SECRET",
        "https://ntfy.sh/SECRET?email=a",
        "https://ntfy.sh/SECRET\nX: y",
        "https://ntfy.\u017fh/SECRET",
        "https://discord.com/SECRET",
        "https://discord.com/api/webhooks/1/SECRET/../../../users",
        "https://hooks.slack.com/api/webhooks/1/SECRET",
        "https://own.example:99999/SECRET",
        "http://own.example/SECRET",
        "ftp://ntfy.sh/SECRET",
    ],
)
def test_any_other_url_is_refused_and_not_repeated(url):
    with pytest.raises(SetupError) as refusal:
        AllowedHosts(["own.example"]).check(url)
    assert "SECRET" not in str(refusal.value).upper()


@pytest.mark.parametrize(
    ("url", "advice"), [("topic", "https://ntfy.sh/your-topic"), ("http://ntfy.sh/a", "begin with")]
)
def test_a_likely_slip_is_not_blamed_on_the_server(url, advice):
    with pytest.raises(SetupError, match=advice):
        AllowedHosts().check(url)


def test_an_operator_adds_hosts():
    check = AllowedHosts(["Own.example, http://lan.example:2586"]).check
    assert check(" https://own.example:443/topic/ ").url == "https://own.example/topic"
    assert check("http://lan.example:2586/topic?auth=QmVh").service == "ntfy"
    assert [check(each).service for each in (DISCORD, SLACK)] == ["discord", "slack"]
    with pytest.raises(SetupError, match="no path"):
        AllowedHosts(["https://own.example/topic"])
