"""Playing again with the same people."""

import asyncio
import json

import pytest

from backroom import load_match, new_match
from backroom.engine.saves.history import history
from backroom.tables.commands import types as c
from backroom.tables.commands.new_table import Plan
from backroom.tables.model.errors import Conflict, Forbidden, StorageError, UnknownToken
from backroom.tables.model.tokens import Caller
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.services import export_import, rematch
from tests.engine.released_saves import resealed
from tests.tables.driver import everything_stored, refusing_writes
from tests.tables.raid.game import GAMES, raid
from tests.tables.test_live_table import moving, on_a_loop


class Evening:
    """A table, with its tokens by name: the host's, the invite, and each person's."""

    def __init__(self, tables, live, tokens):
        self.tables, self.live, self.tokens = tables, live, tokens

    @classmethod
    async def begin(cls, tables, **plan):
        plan = Plan(2, {"guard": False}, "endless")._replace(**plan)
        live, host = await tables.create("raid", plan)
        self = cls(tables, live, {"host": host, "invite": live.now.table.room.invite})
        await self.sit("p1", "Ann")
        await self.sit("p2", "Bob")
        return self

    @property
    def info(self):
        return self.live.now.states[None].table

    async def sit(self, seat, name):
        self.tokens[name] = await self.live.sit(self.tokens["invite"], seat, name)

    async def caller(self, name):
        return await self.live.identify(self.tokens[name])

    async def do(self, name, command):
        await self.live.act(await self.caller(name), command)

    async def finish(self):
        await self.do("Ann", moving(self.live, "leave"))
        while proposal := self.info.proposal:
            seat = proposal.waiting[0]
            voter = Caller("seat", seat, self.live.now.table.seat(seat).token_hash)
            await self.live.act(voter, c.Answer(action="agree", proposal=proposal.id))
        return self

    async def again(self, name):
        """The next table, with the place that this token has there."""
        place = await rematch.join(self.tables, self.live, await self.caller(name), lambda: None)
        new = Evening(self.tables, await self.tables.find(place.id), self.tokens)
        new.place = place.role, place.seat
        return new


async def finished(tables, **plan):
    return await (await Evening.begin(tables, **plan)).finish()


@on_a_loop
async def test_the_next_table_is_the_same_but_for_its_seed(store):
    async with Tables(store, GAMES) as tables:
        choices = {"options": {}, "bots": {"guard": "easy"}, "pace": 2, "advice": False}
        old = await Evening.begin(tables, **choices, timer=60)
        await old.do("Bob", c.Interrupts(action="interrupts", setting="never"))
        with pytest.raises(Conflict, match="once it is over"):
            await old.again("Bob")
        new = await (await old.finish()).again("Bob")
        before, after = old.live.now.table.match, new.live.now.table.match
        assert (after.options, after.pack, after.result) == (before.options, before.pack, None)
        assert after.key != before.key
        for kept in ("pack", "seats", "pace", "advice", "timer", "begun"):
            assert getattr(new.info, kept) == getattr(old.info, kept), kept
        assert (old.info.again.id, old.info.again.by) == (new.info.id, "Bob")
        assert (new.place, new.info.expected, new.info.again) == (("seat", "p2"), ["p1"], None)
        assert new.live.now.states["p2"].table.interrupts == "never"
        stored = str(everything_stored(store))
        assert [name for name, token in old.tokens.items() if token in stored] == ["invite"]


@on_a_loop
async def test_all_who_ask_at_once_in_any_process_get_one_table_and_their_own_places(store):
    async with Tables(store, GAMES) as here, Tables(store, GAMES) as there:
        old = await finished(here)
        twin = Evening(there, await there.find(old.info.id), old.tokens)
        with pytest.raises(Forbidden, match="A player or the host"):
            await old.again("invite")
        found = await asyncio.gather(old.again("Ann"), twin.again("Bob"), old.again("host"))
    async with Tables(store, GAMES) as restarted:
        old = Evening(restarted, await restarted.find(old.info.id), old.tokens)
        found += [await old.again("invite"), await old.again("Ann")]
        assert [
            (await found[-1].caller(name))[:2] for name in ("Ann", "Bob", "host", "invite")
        ] == [each.place for each in found[:4]]
    ann, bob = ("seat", "p1"), ("seat", "p2")
    assert [each.place for each in found] == [ann, bob, ("host", None), ("spectator", None), ann]
    assert {each.id for each in store.listings()} == {old.info.id, old.info.again.id}
    assert {each.info.id for each in found} == {old.info.again.id}


@on_a_loop
async def test_a_failed_write_leaves_neither_a_table_nor_word_of_one(store):
    async with Tables(store, GAMES) as tables:
        old, before = await finished(tables), everything_stored(store)
        with refusing_writes(store, "pages"), pytest.raises(StorageError):
            await old.again("Ann")
        assert (everything_stored(store), old.info.again) == (before, None)


@on_a_loop
async def test_a_seat_freed_at_the_old_table_gives_neither_token_the_new_seat(store):
    async with Tables(store, GAMES) as tables:
        old = await finished(tables)
        new = await old.again("Ann")
        await old.do("host", c.Free(action="free", seat="p2"))
        await old.sit("p2", "Eve")
        assert (await old.again("Eve")).place == ("spectator", None)
        for table, name in ((old, "Bob"), (new, "Bob"), (new, "Eve")):
            with pytest.raises(UnknownToken):
                await table.caller(name)
        with pytest.raises(Conflict, match="taken, by Bob"):
            await new.sit("p2", "Eve")


@on_a_loop
async def test_what_is_revoked_at_the_new_table_stays_revoked(store):
    async with Tables(store, GAMES) as tables:
        old = await finished(tables)
        new = await old.again("Ann")
        await new.do("host", c.Free(action="free", seat="p1"))
        await new.do("host", c.HandToBot(action="bot", seat="p2", level="easy"))
        store.new_host_token(new.info.id)
        for name in ("Ann", "Bob", "host"):
            assert (await old.again(name)).place == ("spectator", None)
            with pytest.raises(UnknownToken):
                await new.caller(name)


@on_a_loop
async def test_play_goes_on_without_the_host_and_a_latecomer_catches_up_two_games_later(store):
    async with Tables(store, GAMES) as tables:
        first = await finished(tables)
        second = await first.again("Ann")
        await second.do("Ann", c.StandIn(action="stand_in", seat="p2"))
        third = await (await second.finish()).again("Ann")
        assert (third.info.expected, third.info.seats[1].away) == (["p2"], True)

        for table in (first, second):
            assert (await table.again("Bob")).place == ("seat", "p2")
        assert (third.info.expected, third.info.seats[1].away) == ([], False)
        assert (await third.caller("host")).role == "host"
        with pytest.raises(Conflict, match="yet to come"):
            await third.do("Ann", c.StandIn(action="stand_in", seat="p2"))


@on_a_loop
async def test_a_deleted_successor_makes_way_for_another(store):
    async with Tables(store, GAMES) as tables:
        old = await finished(tables)
        gone = await old.again("Ann")
        await gone.live.delete()
        new = await old.again("host")
        assert (old.info.again.by, new.info.expected) == (None, ["p1", "p2"])
        assert gone.info.id != new.info.id == old.info.again.id


@on_a_loop
async def test_seats_added_in_play_are_kept_as_far_as_the_game_can_begin_with_them(store):
    most = raid.player_counts[-1]
    async with Tables(store, GAMES) as tables:
        old = await Evening.begin(tables)
        for number in range(3, most + 2):
            await old.do("host", c.AddSeat(action="add_seat"))
            await old.sit(f"p{number}", f"Guest {number}")
        await old.finish()
        assert (await old.again(f"Guest {most + 1}")).place == ("spectator", None)
        new = await old.again(f"Guest {most}")
        assert (new.place, new.info.seats) == (("seat", f"p{most}"), old.info.seats[:-1])


@on_a_loop
async def test_an_imported_game_is_played_again_from_its_beginning(store, tmp_path):
    async with Tables(store, GAMES) as tables:
        far = await finished(tables)
        pieces = export_import.export(store, far.live.now, await far.caller("host"))
        (path := tmp_path / "save").write_bytes(b"".join(pieces))
        opened, host = await export_import.import_table(tables, path)
        live = await tables.find(opened.id)
        new = await Evening(tables, live, {"host": host}).again("host")
        match = new.live.now.table.match
        assert (match.moves_made, match.seats, new.info.pack) == (0, ("p1", "p2"), "endless")


@on_a_loop
async def test_an_option_that_a_game_predates_is_kept_until_the_rematch(
    store, tmp_path, monkeypatch
):
    """The game is from before there was a guard. A host who turns it off today has chosen that."""
    monkeypatch.setattr(raid, "former_options", {"guard": False})
    old = json.loads(new_match(raid, 2, 1, {"guard": False}, "endless").save())
    del old["setup"]["options"]["guard"]
    (path := tmp_path / "save").write_bytes(resealed(old | {"version": 1}))
    async with Tables(store, GAMES) as tables:
        opened, host = await export_import.import_table(tables, path)
        live = await tables.find(opened.id)
        evening = Evening(tables, live, {"host": host, "invite": opened.invite})
        await evening.sit("p1", "Ann")
        await evening.sit("p2", "Bob")
        await evening.do("Ann", moving(live, "step"))
        await evening.do("Ann", c.Undo(action="undo"))
        await evening.finish()
        match = live.now.table.match
        for each in (match, load_match(match.save(), raid), history(match).positions[1]):
            assert (each.options.guard, each.absent_options) == (False, {"guard"})
        assert (await evening.again("host")).live.now.table.match.options.guard
        assert not (await (await finished(tables)).again("host")).live.now.table.match.options.guard
