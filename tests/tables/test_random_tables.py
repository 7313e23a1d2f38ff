"""Seeded random sessions in every game: moves, forms, undos, votes, seat changes and seals."""

import re
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from backroom.engine import IllegalMove, SetupError, chance, find_game, load_match
from backroom.engine.saves.history import history
from backroom.tables.commands import play, proposals, seals, seating
from backroom.tables.commands.new_table import Plan
from backroom.tables.model.errors import Conflict, Forbidden
from backroom.tables.model.states import encode
from backroom.tables.model.tokens import Caller
from backroom.tables.runtime import changes
from backroom.tables.services import export_import
from tests.tables.driver import TableDriver

REFUSALS = (IllegalMove, SetupError, Conflict, Forbidden)
SETUPS = {
    "angels": ("angels", {}),
    "blades": ("blades", {}),
    "blades with a GM": ("blades", {"gm": True}),
    "shuffle": ("shuffle", {}),
    "violet": ("violet", {}),
}


@pytest.fixture(autouse=True)
def seeded_chance(monkeypatch):
    monkeypatch.setattr(chance, "secrets", SimpleNamespace(token_bytes=Random(0).randbytes))


class Session(TableDriver):
    """Each secret that is typed names its author's token, so a leak shows in plain text."""

    def __init__(self, store, setup, seed):
        name, options = SETUPS[setup]
        self.store, self.game, self.rng = store, find_game(name), Random(seed)
        self.numbers, self.done = count(1), Counter()
        self.may_read = {}  # by token: the authors whose secrets it has a right to
        self.shown_clocks = set()
        self.kept = []  # the lines that the story must hold
        self.now = changes.create(store, self.game, Plan(2, options), host_hash="host")
        for seat in self.table.match.seats:
            self.sit(seat)

    def run_randomly(self, steps):
        weights = {
            self.move: 30,
            self.fill_in: 10,
            self.correct: 4,
            self.narrate: 6,
            self.write_secretly: 8,
            self.undo: 8,
            self.vote: 10,
            self.change_hands: 4,
            self.fill_seats: 10,
            self.answer_seal: 4,
            self.export: 2,
            self.let_bots_play: 10,
        }
        for _ in range(steps):
            [action] = self.rng.choices([*weights], [*weights.values()])
            before = self.now
            with suppress(*REFUSALS):
                action()
            if self.now is not before:
                self.done[action.__name__] += 1
                self.check_story()
                self.check_secrets(before)
                if self.rng.random() < 0.05:
                    self.check_reload()
        self.check_reload()
        self.check_review()

    # What people do

    def pick(self, options):
        if not (options := list(options)):
            raise Conflict("There is nothing to choose from.")
        return self.rng.choice(options)

    def people(self):
        return [name for name, seat in self.table.room.seats.items() if seat.person]

    def token(self, seat):
        return self.table.seat(seat).token_hash

    def sit(self, seat):
        token = f"token{next(self.numbers)}"
        self.do(seating.sit, seat, self.pick(["Ann", "Bob", "Cy"]), token)
        self.may_read[token] = {token}

    def move(self):
        seat = self.pick(each for each in self.people() if self[each].moves)
        self.play(seat, self.pick(self.moves(seat)))

    def submit(self, wanted, text):
        seat, form = self.pick((x, f) for x in self.people() for f in self[x].forms if wanted(f))
        values = {field.name: self.value(field, text(seat)) for field in form.fields}
        self.do(play.submit, seat, form.name, values)

    def value(self, field, text):
        rng = self.rng
        if field.kind == "dice":
            return [rng.randint(1, field.high) for _ in range(field.count)]
        if field.kind in ("name", "note"):
            return text
        if (field.optional or field.default is not None) and rng.random() < 0.6:
            return None
        if field.kind == "number":
            return rng.randint(field.low, field.high)
        return self.pick(x.value for x in field.choices) if field.choices else rng.random() < 0.5

    def fill_in(self):
        self.submit(lambda f: not (f.private or f.narrates or f.overrules), lambda _: "Words")

    def correct(self):
        self.submit(lambda form: form.overrules, lambda _: "Words")

    def narrate(self):
        self.submit(lambda form: form.narrates, lambda _: f"Tale {next(self.numbers)}.")

    def write_secretly(self):
        self.submit(lambda f: f.private, lambda x: f"secret-{self.token(x)}-{next(self.numbers)}")

    def undo(self):
        seat = self.pick(each for each in self.people() if self[each].table.undo)
        own = [x for x in self.table.room.form_entries if x.seat == seat]
        before, label = self.log(), self[seat].table.takes_back.label
        self.do(play.take_back, seat, label)
        if own and own[-1].public and label == own[-1].label:
            assert self.log() == before[:-1]
            self.kept.remove(before[-1])

    def vote(self):
        proposal = self.pick(filter(None, [self[None].table.proposal]))
        if self.rng.random() < 0.1:
            self.do(proposals.withdraw, proposal.by, proposal.id)
        else:
            self.answer(self.pick(proposal.waiting), agree=self.rng.random() < 0.8)

    def change_hands(self):
        proposal = self[None].table.proposal  # it may then pass, in the same commit
        seat = self.pick(proposal.waiting if proposal else self.table.room.seats)
        holds = [self.token("p1")] if self.token("p1") else []
        self.pick(
            [
                lambda: self.do(seating.free, seat, holds),
                lambda: self.do(seating.free, seat, holds),
                lambda: self.do(seating.hand_to_bot, seat, "easy", holds),
                lambda: self.do(seating.mark_away, seat, away=True),
                lambda: self.do(seating.add_seat),
            ]
        )()

    def fill_seats(self):
        name, seat = self.pick(x for x in self.table.room.seats.items() if not x[1].present)
        if seat.bot:
            self.do(seating.free, name)
        elif seat.away:
            self.do(seating.mark_away, name, away=False)
        else:
            self.sit(name)

    def answer_seal(self):
        seal = self.pick(self.table.room.seals)
        token, part = self.pick((x, p) for x in self.may_read for p in seals.parts(self.table, x))
        said = "ask" if part.role == "holder" else "agree"
        before = {each.number: each for each in self.table.room.seals}
        self.do(seals.answer, part.id, token, said, [])
        for number in before.keys() - {each.number for each in self.table.room.seals}:
            self.may_read[self.token(seal.seat)] |= self.may_read[before[number].author.token_hash]
            self.done["opened"] += 1

    def export(self):
        self.do(play.ask_to_export, self.pick(self.people()))

    def let_bots_play(self):
        if self.now.due:
            self.step()
        else:
            self.do(play.let_bots_go, self.pick(self.people()))

    # What must hold

    def check_story(self):
        kept = [x for x in self.log() if re.search(r"^(Seats|Undo|Export): |Tale \d+\.$", x)]
        assert kept[: len(self.kept)] == self.kept
        self.kept = kept

    def check_hidden(self, shown, rights):
        """A clock that a GM has shown to the table is no secret any more."""
        found = set(re.findall(rb"secret-token\d+-\d+", shown)) - self.shown_clocks
        assert {each.split(b"-")[1].decode() for each in found} <= rights

    def rights(self, seat):
        return self.may_read[self.token(seat)] if seat else set()

    def check_secrets(self, before):
        match, room = self.table.match, self.table.room
        names = (x["data"]["name"] for x in match.events(None) if x["kind"] == "clock")
        self.shown_clocks |= {each.encode() for each in names}
        for seat in (None, *self.people()):
            self.check_hidden(encode([self[seat], match.events(seat)]), self.rights(seat))
        if len(room.seals) != len(before.table.room.seals):
            assert not any(self[seat].table.undo for seat in self.people())
        if room.export and room.export != before.table.room.export:
            self.check_export()

    def check_export(self):
        token = self.table.room.export.token_hash
        seat = next(each for each in self.people() if self.token(each) == token)
        file = b"".join(export_import.export(self.store, self.now, Caller("seat", seat, token)))
        self.check_hidden(file, set().union(*map(self.rights, self.people())))
        assert history(load_match(file)).failure is None

    def check_reload(self):
        before = self.now
        self.restart()
        assert encode([*self.now.states.values()]) == encode([*before.states.values()])
        assert self.table.match.save() == before.table.match.save()
        assert self.table.match.broken() == []

    def check_review(self):
        past = history(self.table.match)
        assert past.failure is None
        for position in past.positions:
            for seat in filter(lambda x: self.game.sealable(self.table.match, x), self.people()):
                view = position.view(seals.viewer(self.table, position, seat))
                opened = set().union(*self.may_read.values()) - self.sealed_authors()
                self.check_hidden(encode(view), opened | self.rights(seat))

    def sealed_authors(self):
        authors = (each.author.token_hash for each in self.table.room.seals if each.author)
        return set().union(*(self.may_read[each] for each in authors))


@pytest.mark.parametrize("setup", SETUPS)
def test_a_random_session(store, setup):
    session = Session(store, setup, seed=0)
    session.run_randomly(250)
    assert all(session.done[each] for each in ("move", "narrate", "undo", "change_hands"))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 4))
@pytest.mark.parametrize("setup", SETUPS)
def test_more_random_sessions(store, setup, seed):
    Session(store, setup, seed).run_randomly(600)
