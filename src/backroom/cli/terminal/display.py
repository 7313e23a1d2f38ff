"""What the people at the terminal are shown: the story, the table and their choices."""

from collections.abc import Sequence

from backroom.cli.terminal.screen import Screen
from backroom.cli.terminal.session import Session
from backroom.engine import Event, Form, Move, real_dice
from backroom.engine.errors import did_you_mean

_RECENT = 8  # events shown again on resuming


class Display:
    def __init__(self, session: Session, screen: Screen) -> None:
        self._session, self._screen = session, screen
        self._read: dict[str | None, int] = {}  # by reader, the events already shown
        self._start = 0
        self._table = ""
        self._hinted = False
        self.holder: str | None = None  # whose secrets may be on the screen

    @property
    def reader(self) -> str | None:
        """Whose version of the story the screen may show."""
        people = self._session.people
        return people[0] if len(people) == 1 else self.holder

    def greet(self, *, resumed: bool) -> None:
        match, bots = self._session.match, self._session.bot_names
        title = match.game.seat_title
        seats = (f"{title(s)}: {f'{bots[s]} bot' if s in bots else 'you'}" for s in match.seats)
        self._screen.say(match.game.title, bold=True)
        self._screen.say(match.game.blurb)
        self._screen.say(". ".join(seats) + ".")
        self._screen.draw()
        if resumed:
            self._start = max(0, match.log.mark.events - _RECENT)
        elif self._session.people and self.rules(opening=True):
            self._screen.draw()

    def rules(self, *, opening: bool = False) -> bool:
        """Print the premise and how to play, and return whether the game's guide has either."""
        guide = self._session.match.guide()
        premise, points = guide.get("premise"), guide.get("how_to_play", ())
        events = self._session.match.events(None) if opening else ()
        if premise and not any(premise in event["text"] for event in events):  # about to be told
            self._screen.say(premise + "\n" * bool(points))
        for point in points:
            self._screen.say(f"- {point}", indent=2)
        return bool(premise or points)

    def new_events(self) -> bool:
        """Print the events that have not been shown yet, and return whether there were any."""
        reader, match = self.reader, self._session.match
        events = match.events(reader, self._read.get(reader, self._start))
        self._read[reader] = match.log.mark.events
        self._read[None] = match.log.mark.events
        summary = match.result and match.result.summary  # told last, under the final table
        self.story([event for event in events if event["text"] != summary])
        return bool(events)

    def story(self, events: Sequence[Event]) -> None:
        for event in events:
            self._screen.say(event["text"], indent=2)

    def rewind(self, events: int) -> None:
        """After an undo, only this many events of those shown still stand."""
        self._read = {reader: min(read, events) for reader, read in self._read.items()}
        self._start = min(self._start, events)

    def hand_to(self, seat: str | None) -> None:
        """Where people have secrets, clear the screen before the next person looks."""
        if seat == self.holder or not self._session.keeps_secrets:
            return
        if self.holder is not None:
            self._screen.ask("Press Enter to hide your screen. ")
            self._screen.clear()
        if seat is not None:
            title = self._session.match.game.seat_title(seat)
            self._screen.ask(f"Pass the keyboard to {title}, who presses Enter. ")
        self.holder, self._table = seat, ""

    def table(self, seat: str | None) -> None:
        """Draw the table, unless it looks as it did the last time."""
        match = self._session.match
        text = match.game.view_text(match.view(seat)).rstrip()
        if text != self._table:
            rule = "─" * self._screen.width
            self._screen.say(f"\n{rule}", dim=True)
            self._screen.say(text, indent=4)
            self._screen.say(rule, dim=True)
        else:
            self._screen.draw()
        self._table = text

    def forget_table(self) -> None:
        self._table = ""

    def menu(self, entries: Sequence[tuple[str, str]]) -> None:
        """Number each label, and show beside it what can be typed instead of the number."""
        for number, (label, text) in enumerate(entries, 1):
            shown = "" if label.lower() == text.lower() else f"  [{text}]"
            self._screen.say(f"{number:>3}  {label}{shown}", indent=5)

    def grouped_moves(self, moves: Sequence[Move]) -> None:
        """One line for each run of moves that the game puts under a heading."""
        runs: dict[str, list[Move]] = {}
        for each in moves:
            if heading := self._session.match.game.heading(each):
                runs.setdefault(heading, []).append(each)
        for heading, run in runs.items():
            endings = " ".join(str(each.args[-1]) for each in run)
            self._screen.say(f"     {heading}, like [{run[0]}]: {endings}", indent=7)

    def open_forms(self, forms: Sequence[Form]) -> None:
        """Point to the forms that are part of play, not to corrections and settings."""
        for form in forms:
            if not form.overrules and form.name not in real_dice.FORMS:
                self._screen.say(f"     {form.title}  [form {form.name}]", indent=5)

    def terms(self) -> dict[str, str]:
        terms: dict[str, str] = self._session.match.guide().get("terms", {})
        return terms

    def hint_at_terms(self, labels: Sequence[str]) -> None:
        """Say once, with an example from the menu, that terms explain themselves."""
        if self._hinted:
            return
        text = "\n".join(labels)
        if used := [term for term in self.terms() if term in text]:
            example = min(used, key=text.index)
            self._screen.say(f"Type any term, like {example}, to have it explained.", dim=True)
            self._hinted = True

    def explain(self, word: str) -> None:
        """Explain the term, or else every term that holds the word."""
        terms, wanted = self.terms(), word.casefold()
        exact = [term for term in terms if term.casefold() in (wanted, wanted.removesuffix("s"))]
        found = exact or [term for term in terms if wanted in term.casefold()]
        for term in found:
            self._screen.say(f"{term}: {terms[term]}", indent=2)
        if not found:
            self._screen.say(did_you_mean("term", word, terms))
