"""A match with people and bots in its seats: who moves next, and what can be taken back."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import msgspec

from backroom.bots import Bot, Budget, levels, turn_policy
from backroom.bots.own.errors import STAND_IN, BotFailed, BotNotLoaded, replacement_note
from backroom.bots.own.installed import is_known
from backroom.bots.own.player import OwnPlayer, seed_for
from backroom.bots.own.shared import shared_process
from backroom.bots.own.specs import SECONDS, BotSpec, installed_spec
from backroom.engine import AnyMatch, Form, IllegalMove, Move, Values
from backroom.engine.undo import (
    UNDO_NOTE,
    MoveSummary,
    can_be_undone,
    form_label,
    keep_after_undo,
    move_label,
    summarize,
)

UNDO_DEPTH = 200


class Seating(msgspec.Struct):
    """What a save must hold beside the match."""

    bots: dict[str, str] = {}  # by seat: a level, or an installed bot's name
    interrupts: dict[str, str] = {}  # by seat: "always", "never" or, by default, "urgent"
    armed: set[str] = set()  # seats that are offered their next interrupt, whatever the setting
    windows: dict[str, int] = {}  # by seat, the last interrupt that was put to its person
    # Seats that `module:factory` played. A save never names code, so `bots` has their stand-in.
    own: set[str] = set()

    def for_new_game(self) -> "Seating":
        return Seating(self.bots, self.interrupts, own=self.own)


class UndoPoint(NamedTuple):
    """Something that a person did, and the match just before it."""

    seat: str
    before: AnyMatch
    summary: MoveSummary
    own: bool  # narration or a private form, which only its author takes back


class Session:
    def __init__(self, match: AnyMatch, seating: Seating | None = None) -> None:
        self.match = match
        self.seated = seating is not None
        self.seating = seating or Seating()
        self.streak = 0
        self.bot_seconds = SECONDS
        self.own_bots: dict[str, BotSpec] = {}  # by seat
        self.warnings: list[str] = []  # that have yet to be shown
        self._players: dict[str, OwnPlayer] = {}
        self._past: list[UndoPoint] = []

    def seat_bots(self, bots: Mapping[str, str | BotSpec]) -> None:
        self.own_bots = {seat: x for seat, x in bots.items() if isinstance(x, BotSpec)}
        names = {seat: x if isinstance(x, str) else x.name for seat, x in bots.items()}
        own = {seat for seat, name in names.items() if not is_known(self.match.game.name, name)}
        self.seating.bots, self.seating.own = names | dict.fromkeys(own, STAND_IN), own

    @property
    def bot_names(self) -> dict[str, str]:
        return self.seating.bots | {seat: spec.name for seat, spec in self.own_bots.items()}

    def load_own_bots(self) -> None:
        """Before play. One that was just asked for must load, but a save's may be missing."""
        for spec in self.own_bots.values():
            shared_process(spec).start()
        for seat, name in self.seating.bots.items():
            if seat in self.own_bots:
                continue
            if seat in self.seating.own:
                self.warnings.append(
                    f"Your own bot played {seat}. Without --bot {seat}=module:factory, the "
                    f"{STAND_IN} bot does."
                )
            elif name in levels.LEVELS:
                continue
            elif installed := installed_spec(self.match.game.name, name):
                self.own_bots[seat] = installed
            else:
                self.seating.bots[seat] = STAND_IN
                self.warnings.append(
                    f"The bot {name[:80]!r} is not installed, so the {STAND_IN} bot plays {seat}."
                )

    @property
    def people(self) -> list[str]:
        return [seat for seat in self.match.seats if seat not in self.seating.bots]

    @property
    def asked_people(self) -> list[str]:
        return turn_policy.asked_people(self.match, self.seating.bots)

    @property
    def keeps_secrets(self) -> bool:
        """Whether the people here must not look at each other's screens."""
        hides = self.match.game.keeps_secrets(self.match) or bool(self.match.log.secrets)
        return hides and len(self.people) > 1

    def teammates(self, seat: str) -> list[str]:
        """The other people on the seat's team."""
        team = self.match.game.team
        return [each for each in self.people if each != seat and team(each) == team(seat)]

    # What happens without a person

    @property
    def at_streak_limit(self) -> bool:
        return self.streak >= turn_policy.streak_limit(self.match, watched=bool(self.people))

    def advance(self) -> bool:
        """Make one move that needs no person. False if there is none to make."""
        if self.match.result or self.at_streak_limit:
            return False
        for seat in self.asked_people:
            if (decline := self._automatic_decline(seat)) is not None:
                self.match.play(seat, decline)
                self.streak += 1
                return True
        if self.asked_people:
            return False
        self._move_a_bot(self.match)
        self.streak += 1
        return True

    def able_bots(self) -> list[str]:
        return turn_policy.able_bots(self.match, self.seating.bots)

    def _move_a_bot(self, match: AnyMatch) -> None:
        """Below `hard`, the same match always gives the same move: a restart changes nothing."""
        seat, rng = turn_policy.pick_bot(match, self.able_bots())
        moves = turn_policy.choices(match, seat, self.seating.bots)
        if seat in self.own_bots and (move := self._own_move(match, seat, moves)):
            match.play(seat, move)
            return
        bot = Bot(
            self.seating.bots[seat], rng.getrandbits(64), Budget(seconds=levels.THINK_SECONDS)
        )
        until = time.monotonic() + (levels.fixed_think_time(match) if bot.level == "hard" else 0)
        match.play(seat, bot.choose(match, seat, moves))
        if (rest := until - time.monotonic()) > 0:
            time.sleep(rest)

    def _own_move(self, match: AnyMatch, seat: str, moves: list[Move]) -> Move | None:
        """None if the bot fails, after which a stand-in has its seat."""
        spec = replace(self.own_bots[seat], seconds=self.bot_seconds)
        player = self._players.setdefault(seat, OwnPlayer(spec, seed_for(match, seat)))
        try:
            return player.choose(match, seat, moves)
        except BotFailed as error:
            what, details = error.public, f"{error.traceback}{error}"
        except BotNotLoaded as error:
            what, details = "could not be loaded", str(error)
        del self.own_bots[seat], self._players[seat]
        self.seating.bots[seat] = STAND_IN
        self.seating.own.discard(seat)
        self.warnings.append(f"{details} That was at move {match.moves_made + 1}.")
        match.note(replacement_note(match, seat, spec.name, what))
        return None

    def _automatic_decline(self, seat: str) -> Move | None:
        """The move that declines the seat's question, if its person does not want to be asked."""
        window, question = self.match.interrupt(seat), self.match.question(seat)
        seating = self.seating
        if window is None or question is None or seating.windows.get(seat) == question:
            return None
        when = seating.interrupts.get(seat, "urgent")
        if turn_policy.offers_interrupt(window, when, armed=seat in seating.armed):
            seating.armed.discard(seat)
            seating.windows[seat] = question
            return None
        return window.decline

    # What people do

    def read_moves(self, seat: str, typed: Sequence[str]) -> list[Move]:
        """The listed moves that these parts name, in any case. Illegal ones are refused."""
        trial, moves = self.match.clone(), []
        for part in typed:
            listed = {each.casefold(): each for each in trial.moves(seat)}
            if part.casefold() not in listed:
                break
            moves.append(listed[part.casefold()])
            trial.play(seat, moves[-1])
        self.match.clone().play(seat, [*moves, *typed[len(moves) :]])
        return moves

    def play(self, seat: str, parts: Sequence[str]) -> None:
        after = self.match.clone()
        after.play(seat, parts)
        self._commit(seat, after, move_label(self.match, seat, parts))

    def let_a_bot_go(self, seat: str) -> None:
        after = self.match.clone()
        self._move_a_bot(after)
        self._commit(seat, after, "Let a bot go")

    def submit(self, seat: str, form: Form, values: Values) -> None:
        after = self.match.clone()
        if form.overrules:
            who = after.game.seat_title(seat)
            after.note(f"Correction: {who} overruled the rules{self._consent} ({form.title}).")
        after.submit(seat, form.name, values)
        aside = form.private or form.kept
        if aside and not can_be_undone(form):
            self.match, self.streak = after, 0
        else:
            label = form_label(self.match, after, form)
            self._commit(seat, after, label, own=aside or form.narrates)

    def undo_point(self, seat: str) -> UndoPoint:
        """What an undo by this seat would take back: the last thing that a person did."""
        for point in reversed(self._past):
            if point.seat == seat or not point.own:
                return point
        raise IllegalMove("There is nothing to take back.")

    def undo_is_logged(self, seat: str) -> bool:
        """An undo is logged if it crosses a roll or a draw, or takes back a rival's move."""
        point, team = self.undo_point(seat), self.match.game.team
        return point.before.reveals != self.match.reveals or team(point.seat) != team(seat)

    def undo_reaches_past_writing(self, seat: str) -> bool:
        """Whether it takes back a move, though the seat has since filled in a private form."""
        point = self.undo_point(seat)
        inputs = self.match.log.page_since(point.before.log.mark).inputs
        done = [entry[:2] for entry in inputs if entry[0] in ("move", "form")]
        return not point.own and ["form", seat] in done[1:]

    def undo(self, seat: str) -> UndoPoint:
        point, logged, undone = self.undo_point(seat), self.undo_is_logged(seat), self.match
        at = next(at for at, each in enumerate(self._past) if each is point)
        # Others' later notes survive the undo, so their older ones can no longer be undone.
        kept = {each.seat for each in self._past[at + 1 :]}
        self._past = [each for each in self._past[:at] if not (each.own and each.seat in kept)]
        self.match = match = undone.rewound(point.before)
        keep_after_undo(match, undone, all_private=point.own)
        if logged:
            took = f"{match.game.seat_title(point.seat)} took back {point.summary.for_others()}"
            chance = " Rolls and draws start afresh." if match.reveals != undone.reveals else ""
            match.note(f"{UNDO_NOTE}{took}{self._consent}.{chance}")
        if (question := match.question(point.seat)) is not None:
            self.seating.windows[point.seat] = question  # a window they answered is theirs again
        self.streak = 0
        return point

    def _commit(self, seat: str, after: AnyMatch, label: str, *, own: bool = False) -> None:
        point = UndoPoint(seat, self.match, summarize(self.match, after, seat, label), own)
        self._past = [*self._past[1 - UNDO_DEPTH :], point]
        self.match, self.streak = after, 0

    @property
    def _consent(self) -> str:
        return ", with the table’s agreement" if len(self.people) > 1 else ""
