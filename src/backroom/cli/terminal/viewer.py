"""Stepping through a saved game, as one seat saw it."""

from functools import cached_property

from backroom.bots.review import Review, review_history
from backroom.cli.columns import columns
from backroom.cli.terminal.estimates import show_review
from backroom.cli.terminal.screen import Screen
from backroom.engine import BackroomError, IllegalMove, SetupError
from backroom.engine.errors import did_you_mean
from backroom.engine.saves.history import History, seat_at

HELP = (
    ("Enter, next [N]", "go forward one step, or N"),
    ("back [N]", "go back one step, or N"),
    ("NUMBER, start, end", "go to that step"),
    ("review", "show the win chance over the game, and its turning points"),
    ("story", "tell the story up to here, with its steps"),
    ("seat SEAT", "see what another seat saw; `seat` alone is a spectator"),
    ("play", "play on from here, as a new game"),
    ("quit", "stop"),
)


class Viewer:
    def __init__(self, past: History, seat: str | None, screen: Screen) -> None:
        self.past, self.screen, self.at = past, screen, 0
        self.seat = self._checked_seat(seat)

    def go(self, number: int) -> None:
        if not 0 <= number <= self.past.last:
            raise IllegalMove(f"This game’s steps run from 0 to {self.past.last}.")
        self.at = number

    def report(self) -> None:
        """The whole game at once, for a pipe or a file."""
        self.go(self.past.last)
        self.story()
        self.show(news=False)
        self.screen.draw()
        self.review()

    def browse(self) -> bool:
        """Until the reader leaves, or asks to play on, which gives True."""
        self.show()
        self.screen.say("Enter steps forward. Type back, a number, review, play or help.", dim=True)
        while True:
            try:
                word, _, rest = self.screen.ask(f"{self.at}> ").lower().partition(" ")
                if word == "play" and self.past.positions[self.at].result:
                    raise IllegalMove("The game is over here. Go back to play on.")
                if word in ("play", "quit", "exit", "q"):
                    return word == "play"
                self._run_command(word, rest.strip())
            except BackroomError as error:
                self.screen.say(str(error))
            except (EOFError, KeyboardInterrupt):
                self.screen.draw()
                return False

    def _run_command(self, word: str, rest: str) -> None:
        match word:
            case "" | "n" | "next" if self.at == self.past.last:
                raise IllegalMove("That was the last step. Type review, back or quit.")
            case "" | "n" | "next":
                self.go(min(self.past.last, self.at + _number(rest or "1")))
            case "b" | "back":
                self.go(max(0, self.at - _number(rest or "1")))
            case "start" | "end":
                self.go(0 if word == "start" else self.past.last)
            case "seat":
                self.seat = self._checked_seat(rest or None)
                vars(self).pop("_review", None)
            case "review":
                return self.review()
            case "story":
                return self.story()
            case "help" | "h" | "?":
                return self.screen.draw("\n".join(columns(HELP, "<<")))
            case _:
                self.go(_number(word))
        return self.show()

    def show(self, *, news: bool = True) -> None:
        screen, then = self.screen, self.past.positions[self.at]
        seat, rule = seat_at(then, self.seat), "─" * screen.width
        screen.say(f"\n{rule}", dim=True)
        screen.say(then.game.view_text(then.view(seat)).rstrip(), indent=4)
        screen.say(rule, dim=True)
        for event in then.events(seat, self.past.events_before(self.at)) if news else ():
            screen.say(event["text"], indent=2)
        screen.say(f"Step {self.at} of {self.past.last}. {then.prompt(seat)}", bold=True)
        if self.past.failure and self.at == self.past.last:
            screen.say(f"The log does not replay beyond here. {self.past.failure}")

    def story(self) -> None:
        for number, then in enumerate(self.past.positions[: self.at + 1]):
            events = then.events(seat_at(then, self.seat), self.past.events_before(number))
            for line, event in enumerate(events):
                self.screen.say(f"{'' if line else number:>5}  {event['text']}", indent=7)

    def review(self) -> None:
        try:
            review = self._review
        except Exception as error:  # its rollouts can hit the bug that stopped the game
            self.screen.say(f"This game cannot be reviewed. {type(error).__name__}: {error}")
            return
        show_review(self.screen, review, self.past.positions[0].game.seat_title(review.seat))

    @cached_property
    def _review(self) -> Review:
        return review_history(self.past, self.seat)

    def _checked_seat(self, seat: str | None) -> str | None:
        if seat is not None and seat not in (seats := self.past.positions[-1].seats):
            raise SetupError(did_you_mean("seat", seat, seats))
        return seat


def _number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise IllegalMove("Type the number of a step, or help.")
    return int(text)
