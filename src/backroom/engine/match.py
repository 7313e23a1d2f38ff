"""A match: one game's state, its stack of pending steps, and its log."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Generic, Self

import msgspec

from backroom.engine import limits, real_dice, save_format
from backroom.engine.chance import Draw, Outcome, Roll, answer, seed_key
from backroom.engine.errors import IllegalMove, SetupError, did_you_mean
from backroom.engine.forms import NARRATE, NARRATION, Form, read_values
from backroom.engine.game import Game, O, P, Result, S
from backroom.engine.log import Data, Event, Log, LoggedForm
from backroom.engine.moves import Move, as_text
from backroom.engine.real_dice import TypeDice
from backroom.engine.steps import Ask, Interrupt, Step

_STEPS = range(limits.STEPS_A_MOVE)


class Match(msgspec.Struct, Generic[S, O, P], eq=False, gc=False):
    """Make one with `new_match` or `load_match`.

    `key`, `log`, `real_dice`, `script`, `draws`, `questions` and `absent_options` are internal.
    """

    game: Game[S, O, P]
    players: int
    options: O
    pack: P
    seats: tuple[str, ...]
    state: S
    stack: list[Step[Any]]
    key: bytes  # the secret seed
    log: Log
    waiting: tuple[str, ...] = ()
    result: Result | None = None
    real_dice: frozenset[str] = frozenset()
    script: list[Outcome] = []  # preset chance outcomes, popped before the seed is used
    draws: int = 0  # outcomes taken from the seed
    reveals: int = 0  # rolls, draws and reveals so far: undoing one needs consent
    moves_made: int = 0
    questions: dict[str, int] = {}
    absent_options: frozenset[str] = frozenset()  # of `former_options`: the game predates these
    _listed: dict[str, Sequence[Move]] = {}

    def __repr__(self) -> str:
        return f"<{self.game.title}: {self.prompt(None)}>"

    # Playing

    def moves(self, seat: str) -> list[Move]:
        """The seat's legal moves: none unless it is being asked."""
        listed = self._listed.get(seat)
        if listed is None:
            if seat not in self.waiting:
                self._check_seat(seat)
                return []
            step: Any = self.stack[-1]
            listed = self._listed[seat] = step.moves(self, seat)
        return [*listed]

    def play(self, seat: str, move: str | Sequence[str], question: int | None = None) -> None:
        """Make a move, or several parts of one: all or nothing.

        With `question`, an answer to any other question is refused.
        """
        if question is not None and question != self.question(seat):
            raise IllegalMove("That answers a question that no longer stands.")
        if not isinstance(move, str):
            self._play_parts(seat, move)
            return
        listed = self._listed.get(seat) or (self.moves(seat) if seat in self.seats else ())
        try:
            chosen = listed[listed.index(move)]
        except ValueError:
            raise IllegalMove(self._why_not(seat, move)) from None
        step: Any = self.stack.pop()
        log = self.log  # `log.record`, inlined for speed
        log.inputs = (log.inputs[0] + 1, "move", log.inputs, seat, chosen)
        self.moves_made += 1
        step.play(self, seat, chosen)
        self.advance(step, seat)

    def question(self, seat: str) -> int | None:
        """The id of the seat's question, counted for that seat alone. None if it is not asked."""
        return self.questions[seat] if seat in self.waiting else None

    def interrupt(self, seat: str) -> Interrupt | None:
        """If the seat's question is only an optional interrupt, how to decline it."""
        return self.asking.interrupt(self, seat) if seat in self.waiting else None

    def forms(self, seat: str) -> list[Form]:
        """The forms open to the seat, asked or not."""
        self._check_seat(seat)
        own = list(self.game.forms(self, seat))
        if self.game.has_dice and not self.result:
            own += real_dice.forms(self.step, seat, on=seat in self.real_dice)
        return own

    def submit(self, seat: str, name: str, values: Data) -> None:
        """Fill in an open form."""
        form, checked = self._read_form(seat, name, values)
        self._apply_form(seat, form, self.game.normalize(self, name, checked))

    def _read_form(self, seat: str, name: str, values: Data) -> tuple[Form, Data]:
        if seat not in self.seats:
            raise IllegalMove(did_you_mean("seat", seat, self.seats))
        forms = {form.name: form for form in self.forms(seat)}
        if name not in forms:
            raise IllegalMove(did_you_mean("open form", name, forms))
        return forms[name], read_values(forms[name].fields, values, IllegalMove)

    def _apply_form(self, seat: str, form: Form, checked: Data) -> None:
        trial, asked, name = self.clone(), self.step, form.name
        trial.log.record("form", seat, name, checked)
        if name == "dice":
            trial.stack.pop()
            trial.reveal()
            trial.resolve_chance(checked["faces"])
        elif name == "real_dice":
            trial._use_real_dice(seat, checked["on"])
        elif form is NARRATE:
            words = {self.game.narration_key: checked["text"]}
            trial.tell(NARRATION, seat=seat, who=self.game.speaker(trial, seat), **words)
        else:
            self.game.submit(trial, seat, name, checked)
        trial.advance(asked, seat if trial.step is not asked else None)
        self._become(trial)

    def _use_real_dice(self, seat: str, on: bool) -> None:
        if on != (seat in self.real_dice):
            self.real_dice ^= {seat}
            how = "rolls real dice" if on else "lets the table roll"
            self.tell("note", text=f"{self.game.seat_title(seat)} {how} from now on.")

    def add_seat(self) -> str:
        """Seat one more player, where the game allows it, and give the seat's name."""
        if self.result:
            raise IllegalMove("The game is over.")
        seat = self.game.add_seat(self)
        self.seats += (seat,)
        self.log.record("seat")
        self.advance(self.step, None)
        return seat

    # Views and text

    def view(self, seat: str | None) -> Data:
        """What the seat may see, ready for JSON. None is a spectator."""
        view = _plain(self.game.view(self, seat))
        return {"prompt": self.prompt(seat), "waiting": [*self.waiting], **view}

    def guide(self) -> Data:
        """The game's reference for this match: its terms, its story, what each card does."""
        plain: Data = msgspec.to_builtins(self.game.guide(self.options, self.pack))
        return plain

    def lookup(self, seat: str | None, topic: str, query: Data | None = None) -> Any:
        """The game's answer on one of its `topics`, as the seat may know it, ready for JSON."""
        self._check_seat(seat)
        if topic not in self.game.topics:
            raise SetupError(did_you_mean("topic", topic, self.game.topics))
        checked = read_values(self.game.topics[topic].fields, query or {}, SetupError)
        return _plain(self.game.lookup(self, seat, topic, checked))

    def prompt(self, seat: str | None) -> str:
        """What is being asked now, in a sentence."""
        self._check_seat(seat)
        if self.result:
            return self.result.summary
        if isinstance(step := self.step, TypeDice):
            return step.prompt(self, step.seat) if seat == step.seat else step.waiting_prompt(self)
        return self.game.prompt(self, seat)

    def label(self, seat: str, move: str) -> str:
        """A listed move in the players' words."""
        listed = self.moves(seat)
        if move not in listed:
            raise IllegalMove(self._why_not(seat, move))
        words = step if isinstance(step := self.step, TypeDice) else self.game
        return words.label(self, seat, listed[listed.index(move)])  # type: ignore[arg-type]

    def events(self, seat: str | None, since: int = 0) -> list[Event]:
        """The events after number `since`, as the seat may know them. They count from 1."""
        self._check_seat(seat)
        describe = self.game.describe
        return [
            Event(
                n=n,
                kind=kind,
                text=data["text"] if kind == "note" else describe(kind, data),
                data=data,
            )
            for n, kind, data in self.log.read(seat, since)
        ]

    def recap(self, seat: str | None) -> str:
        """The story so far as plain text, as the seat may know it."""
        return self.game.recap(self, self.events(seat))

    def broken(self) -> list[str]:
        """The names of the violated invariants. Empty unless there is a bug."""
        names = list(self.game.broken(self))
        if bool(self.waiting) == bool(self.result):
            names.append("someone is asked until the game is over")
        if not all(self.moves(seat) for seat in self.waiting):
            names.append("every asked seat has a move")
        return names

    # Copying

    def clone(self) -> Self:
        """An independent copy with the same future."""
        twin: Self = self.__copy__()  # type: ignore[attr-defined]
        twin.state = self.game.copy(self.state)
        twin.stack = self.stack.copy()
        twin.log = self.log.__copy__()  # type: ignore[attr-defined]
        twin.script = self.script.copy()
        twin.questions = self.questions.copy()
        twin._listed = self._listed.copy()
        return twin

    def imagine(self, seat: str | None, seed: int | None) -> Self:
        """A copy with everything hidden from the seat resampled, including future dice."""
        self._check_seat(seat)
        world = self.clone()
        # Hashed twice, so that not even the match's own seed gives its true future.
        world.key = seed_key(int.from_bytes(seed_key(seed)))
        world.draws, world.script = 0, []
        world.log = self.log.known_to(seat)
        world._listed = {}
        self.game.redraw(world, seat, int.from_bytes(world.key))
        return world

    def save(self, *, seed: bool = True) -> bytes:
        """Versioned JSON for `load_match`. Without `seed`, loading it takes a new one."""
        return b"".join(self.save_pieces(seed=seed))

    # For rules

    @property
    def step(self) -> Step[Any] | None:
        """The step on top of the stack: between moves, the question."""
        return self.stack[-1] if self.stack else None

    @property
    def asking(self) -> Ask[Any]:
        """`step`, while a seat is being asked."""
        step = self.stack[-1]
        assert isinstance(step, Ask)
        return step

    def push(self, *steps: Step[Any]) -> None:
        """Do these next, in the order given."""
        self.stack += steps[::-1]

    def tell(self, kind: str, /, **data: Any) -> None:
        """Log a public event. Its data must never change afterwards."""
        log = self.log
        log.events = (log.events[0] + 1, (kind, data), log.events)

    def confide(self, seat: str, /, **data: Any) -> None:
        """Let `seat` know more about the event just told. Once for each seat and event."""
        self.log.confide(seat, self.log.events[0], data)

    def latest_events(self) -> Iterator[tuple[int, str, Data]]:
        """Each event's number, kind and public data, newest first. Nothing is copied or worded.

        Do not change the data: it is the same object in every copy of the match that has the event.
        """
        link = self.log.events
        while link[0]:
            number, (kind, data), link = link
            yield number, kind, data

    def events_back_to(self, *kinds: str, times: int = 1) -> int:
        """How many of the latest events hold so many of these kinds. All, if there are fewer."""
        found = (number for number, kind, _ in self.latest_events() if kind in kinds)
        return self.log.mark.events + 1 - next(islice(found, times - 1, None), 1)

    def latest_forms(self) -> Iterator[LoggedForm]:
        """Every seat's forms and seals that stand, newest first. Do not change their values.

        It is for `Game.lookup`, `files`, `carried_forms` and `normalize`. Rules and views must not
        depend on it, since a copy from `imagine` has none.
        """
        return self.log.latest_forms()

    def secret_roll(self, roll: Roll) -> Outcome:
        """Dice for `Game.normalize` to put in a private form's values. No other roll changes."""
        # An undo shortens the log but raises the question ids, so it brings no old roll back.
        point = (sum(self.questions.values()) << 32) + self.log.mark.inputs
        return answer(roll, self.key, -1 - point)

    def reveal(self) -> None:
        """Mark that somebody has just learned something that was hidden."""
        self.reveals += 1

    def finish(self, result: Result) -> None:
        self.result = result
        self.stack.clear()

    # Internal: for the engine, the table and the terminal. Not part of the public API

    def views(self, seats: Sequence[str | None]) -> list[Data]:
        """The same as each seat's `view`, but faster: shared parts are converted only once."""
        first, *rest = map(_fields, self.game.views(self, seats))
        views = [common := _plain(first)]
        for view in rest:
            own = _plain({k: v for k, v in view.items() if k not in first or v is not first[k]})
            views.append({k: own[k] if k in own else common[k] for k in view})
        return [
            {"prompt": self.prompt(seat), "waiting": [*self.waiting], **view}
            for seat, view in zip(seats, views, strict=True)
        ]

    def setup(self) -> save_format.Setup:
        """Options that the game predates stay absent, so that they never pass for a choice."""
        options: Any = self.options
        if absent := self.absent_options:
            options = {k: v for k, v in _plain(options).items() if k not in absent}
        return save_format.Setup(self.game.name, self.players, options, self.pack)

    def snapshot(self, *, seed: bool = True) -> save_format.Snapshot:
        """It shares the match's state: encode it before the next move."""
        return save_format.Snapshot(
            seats=self.seats,
            state=self.state,
            stack=self.stack,
            waiting=self.waiting,
            questions=self.questions,
            result=self.result,
            real_dice=sorted(self.real_dice),
            seed=self.key if seed else None,
            draws=self.draws,
            reveals=self.reveals,
            moves_made=self.moves_made,
        )

    def save_pieces(self, *, seed: bool, host: Any = None) -> Iterator[bytes]:
        """`save` in chunks, with whatever the host needs to resume."""
        return save_format.pieces(self.setup(), self.snapshot(seed=seed), self.log, host)

    def note(self, text: str) -> None:
        """Put a line from outside the rules into everyone's log, such as that of an undo."""
        self.log.record("note", text)
        self.tell("note", text=text)

    def retell(self, kind: str, data: Data) -> None:
        """Log a public event again, after an undo has removed the input that produced it."""
        self.log.record("event", kind, data)
        self.tell(kind, **data)

    def seal(self, seat: str, number: int) -> None:
        """Hide the secrets that the seat has written, under a seal number not used before."""
        self.log.record("seal", seat, number)
        self.game.seal(self, seat, number)

    def unseal(self, seat: str, number: int) -> None:
        self.log.record("unseal", seat, number)
        self.game.unseal(self, seat, number)

    def apply_input(self, kind: str, *details: Any) -> None:
        """Replay one of a log's inputs. Chance outcomes come from `script`."""
        match kind:
            case "move":
                self.play(*details)
            case "form":
                seat, name, values = details
                self._apply_form(seat, *self._read_form(seat, name, values))
            case "seat":
                self.add_seat()
            case "note":
                self.note(*details)
            case "event":
                self.retell(*details)
            case "seal":
                self.seal(*details)
            case "unseal":
                self.unseal(*details)

    def rewound(self, earlier: Self) -> Self:
        """A copy of `earlier` to replace this match after an undo.

        No question id is used again. If chance lies between the two, the copy takes a new seed.
        """
        past = earlier.clone()
        past.questions = {seat: self.questions.get(seat, 0) + 1 for seat in past.seats}
        crosses_chance = past.reveals != self.reveals
        # Never `earlier`'s own seed: another undo may have replaced it after its rolls were seen.
        past.key, past.draws = (seed_key(None), 0) if crosses_chance else (self.key, self.draws)
        return past

    def ask_chance(self, question: Roll | Draw) -> Outcome:
        if self.script:
            outcome = self.script.pop()
        else:
            outcome = answer(question, self.key, self.draws)
            self.draws += 1
        self.reveals += 1
        log = self.log  # `log.record`, inlined for speed
        log.inputs = (log.inputs[0] + 1, "chance", log.inputs, outcome)
        return outcome

    def resolve_chance(self, outcome: Outcome) -> None:
        """Answer the chance step that was waiting for real dice."""
        step: Any = self.stack.pop()
        step.resolve(self, outcome)

    def advance(self, asked: Step[Any] | None, answered_by: str | None) -> None:
        """Run steps until a seat is asked or the game is over."""
        stack, watch = self.stack, self.game.watcher
        self._listed = {}
        if self.moves_made >= self.game.move_cap and self.options.bounded and not self.result:
            self._stop_at_cap()
        for _ in _STEPS:
            if watch:
                watch(self)
            if self.result:
                self.waiting = ()
                return
            step: Any = stack[-1]
            if (sort := step.sort) == "ask":
                if seats := step.seats(self):
                    break
                stack.pop()
            elif sort == "auto":
                stack.pop()
                step.run(self)
            else:
                question = step.question(self)
                if (
                    self.real_dice
                    and isinstance(question, Roll)
                    and question.seat in self.real_dice
                ):
                    stack.append(TypeDice(question.seat, question, step.purpose(self)))
                else:
                    outcome = self.ask_chance(question)  # a subclass may raise, to pause here
                    stack.pop()
                    step.resolve(self, outcome)
        else:
            raise RuntimeError(f"A move never ended: it was stopped after {len(_STEPS):,} steps.")
        ids, before = self.questions, self.waiting
        for seat in seats:
            if seat == answered_by or seat not in before or not (asked and step.continues(asked)):
                ids[seat] = ids.get(seat, 0) + 1
        self.waiting = seats

    def _stop_at_cap(self) -> None:
        summary = f"Stopped unfinished after {self.moves_made:,} moves."
        self.finish(Result.unfinished(self.seats, summary))

    def _play_parts(self, seat: str, parts: Sequence[str]) -> None:
        if not isinstance(parts, list | tuple) or not all(isinstance(p, str) for p in parts):
            raise IllegalMove("A move is a text, or a list of texts.")
        if not parts:
            raise IllegalMove("The list of moves is empty.")
        trial = self.clone()
        for part in parts[:-1]:
            trial.play(seat, part)
            if trial.reveals != self.reveals:
                raise IllegalMove(
                    f"{part!r} leads to a roll, a draw or a reveal: it must come last."
                )
        trial.play(seat, parts[-1])
        self._become(trial)

    def _become(self, other: Self) -> None:
        for name in self.__struct_fields__:
            setattr(self, name, getattr(other, name))

    def _check_seat(self, seat: str | None) -> None:
        if seat is not None and seat not in self.seats:
            raise SetupError(did_you_mean("seat", seat, self.seats))

    def _why_not(self, seat: str, text: str) -> str:
        if seat not in self.seats:
            return did_you_mean("seat", seat, self.seats)
        if self.result:
            return "The game is over."
        if seat not in self.waiting:
            return f"It is not your turn. {self.prompt(seat)}"
        reason = None if isinstance(self.step, TypeDice) else self.game.why_not(self, seat, text)
        return reason or f"{str(text)[:80]!r} is not a move now. {self.prompt(seat)}"


def _fields(view: Data | msgspec.Struct) -> Data:
    """A view's top level as a dict. What is `UNSET` stays absent, as it does in JSON."""
    if not isinstance(view, msgspec.Struct):
        return view
    fields = zip(view.__struct_encode_fields__, msgspec.structs.astuple(view), strict=True)
    return {name: value for name, value in fields if value is not msgspec.UNSET}


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=as_text))


AnyMatch = Match[Any, Any, Any]
