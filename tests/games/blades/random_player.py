"""A seeded player who makes moves and fills in forms at random, and checks the table after each."""

import json
from collections import Counter
from copy import copy
from random import Random

import msgspec

import backroom
from backroom.engine import IllegalMove
from backroom.engine.forms import read_values
from backroom.engine.saves import import_reader
from backroom.engine.saves.history import history
from backroom.engine.start import begin
from backroom.games.blades.options import Options
from backroom.testing.compare import facts

WORDS = ("A", "b; C", "{x}", "%s", "<b>x</b>", "0", "none", "!?", "影", "É İ ß", "x" * 40, "a b c")
SILLY = (-1, 10**9, "", "\x1b[2J", "x" * 5000, [], {}, 1.5, True)
MOVING_ON = ("cancel", "end-activities", "move-on")


class RandomPlayer:
    """It prefers the forms that it has tried least, so that rare ones get their turn."""

    def __init__(self, match, seed, tried=None):
        self.match, self.rng = match, Random(seed)
        self.tried = Counter() if tried is None else tried
        self.words = [*WORDS, *_names(match.pack)]
        self.last = None  # the latest input, for a failure's report
        self.stages = set()

    def play(self, inputs, forms=0.45):
        m, rng = self.match, self.rng
        for _ in range(inputs):
            if m.result:
                break
            told = max(0, m.log.mark.events - 1)  # the latest event may yet gain a private half
            luck = rng.random()
            if luck < 0.005:
                self.add_seat()
            elif luck < forms:
                self.fill_in_a_form(told)
            else:
                self.move()
            self.check_position(told)
        self.check_whole()

    def add_seat(self):
        self.last = "seat"
        try:
            self.match.add_seat()
        except IllegalMove:
            assert not self.match.options.gm or len(self.match.state.seats) > 4

    def move(self):
        m, rng = self.match, self.rng
        seat = rng.choice(m.waiting)
        moves = [x for x in m.moves(seat) if x != "end"] or m.moves(seat)
        verb = rng.choice(sorted({x.verb for x in moves}))
        self.last = seat, rng.choice([x for x in moves if x.verb == verb])
        m.play(*self.last)

    def fill_in_a_form(self, told):
        m, rng = self.match, self.rng
        seat = rng.choice([m.seats[0], rng.choice(m.seats)])
        forms = [x for x in m.forms(seat) if x.name != "close"]
        (form,) = rng.choices(forms, [1 / (1 + self.tried[x.name]) ** 2 for x in forms])
        kept = facts(m), copy(m.log)
        before = form.private and seat == "gm" and self.public(told)
        for _ in range(3):
            self.last = seat, form.name, self.filled(form)
            try:
                m.submit(*self.last)
            except IllegalMove:
                assert (facts(m), m.log) == kept, "a refused form changed the match"
            else:
                break
        self.tried[form.name] += 1
        assert not before or self.public(told) == before, "a private form showed"

    def filled(self, form):
        rng, values = self.rng, {}
        skipped = rng.choice([0.2, 0.6, 0.9])
        for field in form.fields:
            if (field.optional or field.default is not None) and rng.random() < skipped:
                continue
            values[field.name] = rng.choice(SILLY) if rng.random() < 0.01 else self.value(field)
        return values

    def value(self, field):
        rng = self.rng
        match field.kind:
            case "name" | "note":
                return rng.choice(rng.choice([WORDS, self.words]))
            case "number":
                return rng.choice(
                    [field.low, field.high, *[rng.randint(field.low, field.high)] * 2]
                )
            case "flag":
                return rng.random() < 0.5
            case "choice":
                assert field.choices, f"{field.name} has nothing to choose"
                return rng.choice(field.choices).value
            case "dice":
                return [rng.randint(1, 6) for _ in range(field.count)]
            case "file":
                sheets = [x.file()[1] for x in self.match.state.sheets.values()]
                return rng.choice([*sheets, json.dumps({"name": rng.choice(self.words)})])

    def public(self, told):
        m = self.match
        return shown_to(m, "p1", told), m.view(None), m.game.public_files(m), m.game.files(m, "p1")

    def check_position(self, told):
        m = self.match
        assert m.broken() == [], self.last
        self.stages.add(m.step and m.step.__struct_config__.tag)
        seats = [None, *m.seats]
        for seat, view in zip(seats, m.views(seats), strict=True):
            m.game.view_text(view)
            m.events(seat, told)
        for seat in {*m.waiting, self.rng.choice(m.seats)}:
            forms = m.forms(seat)
            assert len({x.name for x in forms}) == len(forms), "two forms share a name"
            for form in forms:  # a default is logged, so a replay must accept it as a value
                given = [x for x in form.fields if x.default is not None]
                read_values(given, {x.name: x.default for x in given}, IllegalMove)
            for move in m.moves(seat):
                m.label(seat, move)
        if m.options.gm and self.rng.random() < 0.1:
            self.check_that_the_gm_can_move_on()
        if self.rng.random() < 0.04:
            again = backroom.load_match(m.save())
            seat = self.rng.choice(m.seats)
            assert plain(shown_to(again, seat, told)) == plain(shown_to(m, seat, told))

    def check_that_the_gm_can_move_on(self):
        """To free play. A player is needed only to take a blow, or to roll their own real dice."""
        m = self.match.clone()
        for _ in range(300):
            stage = m.step and m.step.__struct_config__.tag
            if stage in (None, "floor", "respite"):
                return
            if "gm" in m.waiting:
                m.play("gm", self.rng.choice(m.moves("gm")))
            elif ways := [x.name for x in m.forms("gm") if x.name in MOVING_ON]:
                m.submit("gm", ways[0], {})
            else:
                assert stage in ("face", "shield", "trauma", "type_dice"), self.last
                m.play(m.waiting[0], self.rng.choice(m.moves(m.waiting[0])))
        raise AssertionError(f"The GM is stuck at {stage}, after {self.last}.")

    def check_whole(self):
        m = self.match
        self.last = "the whole log"
        past = history(m)
        assert past.failure is None, past.failure
        assert plain(past.positions[-1].state) == plain(m.state)
        for seat in m.seats:
            m.recap(seat)
            m.game.files(m, seat)
        for sheet in m.state.sheets.values():
            if sheet.fate in ("active", "away"):
                self.last = "the import of", sheet
                elsewhere = begin(m.game, 1, Options(gm=True, edition="srd"), m.pack, 0)
                elsewhere.state.crew_sheet = m.state.crew_sheet
                elsewhere.submit("p1", "import", {"file": sheet.file()[1]})

    def check_export(self, folder):
        self.last = "the export"
        (path := folder / "export.json").write_bytes(self.match.save(seed=False))
        import_reader.check(path, {"blades": self.match.game})


def shown_to(match, seat, since=0):
    moves = [(str(each), match.label(seat, each)) for each in match.moves(seat)]
    events = match.events(seat, since)
    return match.view(seat), moves, match.forms(seat), match.question(seat), events


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def _names(pack):
    lists = pack.playbooks, pack.crew_types, pack.factions, pack.upgrades, pack.characters
    owned = [x for each in (*pack.playbooks, *pack.crew_types) for x in each.abilities]
    return [x.name for each in (*lists, owned) for x in each]
