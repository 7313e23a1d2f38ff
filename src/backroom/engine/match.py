"""A match: one game's state, its stack of pending steps, and its log."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from itertools import islice
from typing import Any, Generic, Self

import msgspec

from backroom.engine import limits
from backroom.engine.chance import Draw, Outcome, Roll, answer, seed_key
from backroom.engine.errors import IllegalMove, SetupError, did_you_mean
from backroom.engine.game import Game, O, P, Result, S
from backroom.engine.log import START, Data, Log, LoggedForm
from backroom.engine.match_methods import form_input, host_inputs, saving, seat_views
from backroom.engine.moves import Move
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

    # Bound from `match_methods`, so that a call costs no more than that of any other method

    forms = form_input.forms
    submit = form_input.submit
    add_seat = host_inputs.add_seat
    view = seat_views.view
    guide = seat_views.guide
    lookup = seat_views.lookup
    prompt = seat_views.prompt
    label = seat_views.label
    events = seat_views.events
    recap = seat_views.recap
    save = saving.save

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
            raise IllegalMove(seat_views.why_not(self, seat, move)) from None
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
        """A copy with everything hidden from the seat resampled, including future dice.

        Where the pack has a script, the copy's pack has a stand-in for all that is not yet shown.
        """
        world = self.redealt(seat, seed)
        self.game.hide_script(world)
        return world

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
        log = self.log  # `log.confide`, inlined for speed
        secrets = log.secrets = log.secrets.copy()
        secrets[seat] = (log.events[0], data, secrets.get(seat, START))

    def latest_events(self, kinds: Container[str] | None = None) -> Iterator[tuple[int, str, Data]]:
        """Each event's number, kind and public data, newest first. Nothing is copied or worded.

        With `kinds`, only events of those. Do not change the data: it is the same object in every
        copy of the match that has the event.
        """
        link = self.log.events
        while link[0]:
            number, (kind, data), link = link
            if kinds is None or kind in kinds:
                yield number, kind, data

    def events_back_to(self, *kinds: str, times: int = 1) -> int:
        """How many of the latest events hold so many of these kinds. All, if there are fewer."""
        found = (number for number, _, _ in self.latest_events(kinds))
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

    views = seat_views.views
    encoded_views = seat_views.encoded_views
    labelled_moves = seat_views.labelled_moves
    setup = saving.setup
    snapshot = saving.snapshot
    save_pieces = saving.save_pieces
    note = host_inputs.note
    retell = host_inputs.retell
    seal = host_inputs.seal
    unseal = host_inputs.unseal
    apply_input = host_inputs.apply_input

    def redealt(self, seat: str | None, seed: int | None) -> Self:
        """`imagine`, but with the true script: for a copy that is to be played or stored."""
        self._check_seat(seat)
        world = self.clone()
        # Hashed twice, so that not even the match's own seed gives its true future.
        world.key = seed_key(int.from_bytes(seed_key(seed)))
        world.draws, world.script = 0, []
        world.log = self.log.known_to(seat)
        world._listed = {}
        self.game.redraw(world, seat, int.from_bytes(world.key))
        return world

    def for_player(self, seat: str, seed: int) -> Self:
        """What a heuristic player is given: `imagine`'s copy, or one with the secrets blank."""
        if (state := self.game.masked(self, seat)) is None:
            return self.imagine(seat, seed)
        world: Self = self.__copy__()  # type: ignore[attr-defined]
        world.key, world.draws, world.script = b"", 0, []
        if state is not self.state or self.log.secrets:
            world.state, world.stack, world._listed = state, self.stack.copy(), {}
            world.log, world.questions = Log(self.log.events), self.questions.copy()
        return world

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
        ids, goes_on = self.questions, None  # `continues`, once a seat needs to know
        for seat in seats:
            if seat != answered_by and seat in self.waiting:
                if goes_on is None:
                    goes_on = asked is not None and step.continues(asked)
                if goes_on:
                    continue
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


AnyMatch = Match[Any, Any, Any]
