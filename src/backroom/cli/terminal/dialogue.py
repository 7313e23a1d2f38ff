"""The loop of a terminal game: show the question, read a line, run it, save."""

from collections.abc import Callable

import typer

from backroom.bots import advise
from backroom.cli.columns import columns
from backroom.cli.terminal.display import Display
from backroom.cli.terminal.estimates import show_advice
from backroom.cli.terminal.form_input import fill
from backroom.cli.terminal.lookups import look_up
from backroom.cli.terminal.save_file import SaveFile, export, quoted
from backroom.cli.terminal.screen import Screen
from backroom.cli.terminal.session import Session
from backroom.engine import AnyMatch, Form, IllegalMove, limits
from backroom.engine.errors import did_you_mean
from backroom.engine.sequels import sequels_of

HELP = (
    ("NUMBER or MOVE", "make a move, or several at once, all or nothing: 2, 4, 5"),
    ("look", "show the table and your moves again"),
    ("advice", "ask what a bot would do, with estimated chances and reasons"),
    ("rules", "say how the game is played"),
    ("help TERM", "explain a term; `terms` lists them"),
    ("forms", "list what else you can do, such as rolling real dice; `form NAME` opens one"),
    ("undo", "take back the last move"),
    ("log [N]", "show the last 20, or N, things that happened"),
    ("recap", "tell the story so far"),
    ("lookup", "list what you can look up, such as notes: lookup notes words=bridge"),
    ("export", "save your files, such as a character sheet, in this folder"),
    ("cut", "take your next chance to cut in"),
    ("interrupts WHEN", "be offered those chances: urgent, always or never"),
    ("go", "let a bot answer a question that it shares with you"),
    ("seat SEAT", "hand the keyboard to another person"),
    ("quit", "stop; the game is saved after every move"),
)
WHEN = {
    "urgent": "You are offered a chance to cut in only when something of yours is at stake.",
    "always": "You are offered every chance to cut in.",
    "never": "You are offered no chance to cut in, unless you type cut.",
}


class Dialogue:
    """Each command takes the rest of its line, and returns whether to show the question again."""

    def __init__(self, session: Session, file: SaveFile, screen: Screen) -> None:
        self.session, self.file, self.screen = session, file, screen
        self.display = Display(session, screen)
        self.seat = (session.people or session.match.seats)[0]  # who has the keyboard
        self._handed_over = False
        self._menu: list[str] = []
        self._commands: dict[str, Callable[[str], bool]] = {
            **dict.fromkeys(("help", "?", "h"), self._help),
            **dict.fromkeys(("form", "forms"), self._form),
            **dict.fromkeys(("quit", "exit", "q"), self._quit),
            "rules": self._rules,
            "terms": self._terms,
            "look": self._look,
            "advice": self._advice,
            "undo": self._undo,
            "log": self._log,
            "recap": self._recap,
            "lookup": self._lookup,
            "export": self._export,
            "cut": self._cut,
            "interrupts": self._interrupts,
            "go": self._go,
            "seat": self._hand_over,
        }

    @property
    def match(self) -> AnyMatch:
        return self.session.match

    def run(self, *, resumed: bool) -> None:
        """Play until the game is over or the people leave.

        Nothing is saved on the way out, when a move could be half made. What a person did is
        already in the file, and the bots' moves since then come out the same again.
        """
        self.file.write(self.session)
        self.display.greet(resumed=resumed)
        try:
            while self._play_on():
                self._show_question()
                while not self._handle_line(self.screen.ask(f"{self.seat}> ")):
                    pass
                self.file.write(self.session)
        except (EOFError, KeyboardInterrupt):
            self.screen.draw()
        except typer.Exit:
            pass
        path = quoted(str(self.file.path))
        if self.match.result:
            self.screen.draw(f"To review the game and step through it: backroom replay {path}")
        play = f"backroom play {self.match.game.name}"
        for each in sequels_of(self.match):
            self.screen.draw(f"{each.title}: {play} --after {path} --sequel {quoted(each.key)}")
        command = f"{play} --save {path}{self._own_bot_flags()}"
        self.screen.draw(f"Saved. To {'see it again' if self.match.result else 'go on'}: {command}")

    def _play_on(self) -> bool:
        """Run the bots until a person is needed, and return whether one is."""
        session = self.session
        self._show_warnings()
        self.display.new_events()
        while session.advance():
            self._show_warnings()
            if self.display.new_events():
                self.screen.pause()
        self.file.write(session)
        if session.people and not self.match.result:
            return True
        self.display.hand_to(None)
        self.display.table(self.display.reader)
        self.screen.say(self.match.prompt(None), bold=True)
        return self.screen.live and bool(session.people)

    def _show_warnings(self) -> None:
        while self.session.warnings:
            typer.echo(f"Warning: {self.session.warnings.pop(0)}", err=True)

    def _own_bot_flags(self) -> str:
        """What seats everyone again, if a save cannot."""
        session = self.session
        if not session.seating.own & session.own_bots.keys() or self.match.result:
            return ""
        flags = [f" --seat {seat}" for seat in session.people]
        return "".join(flags + [f" --bot {seat}={bot}" for seat, bot in session.bot_names.items()])

    def _show_question(self) -> None:
        match, asked = self.match, self.session.asked_people
        if asked and self.seat not in asked and not self._handed_over:
            self.seat = asked[0]
        seat, self._handed_over, self._menu = self.seat, False, []
        self.display.hand_to(seat)
        if match.result:
            self.screen.say(
                "Press Enter to quit. You can still type recap, log, forms or undo.", dim=True
            )
            return
        self.display.new_events()
        self.display.table(seat)
        who = f"{match.game.seat_title(seat)}: " if len(self.session.people) > 1 else ""
        self.screen.say(who + match.prompt(seat), bold=True)
        if self.session.at_streak_limit:
            self.screen.say("The bots have played for a long time without you, and have paused.")
        if self._dice_form():
            self.screen.say("Type the faces, like 6 6 1. Enter lets the table roll.", dim=True)
            return
        single = [each for each in match.moves(seat) if not match.game.heading(each)]
        entries = [(match.label(seat, each), str(each)) for each in single]
        if self.session.able_bots():
            entries.append(("Let a bot answer first", "go"))
        others = (each for each in asked if each != seat)
        entries += [(f"Let {match.game.seat_title(s)} answer", f"seat {s}") for s in others]
        self._menu = [text for _, text in entries]
        self.display.menu(entries)
        self.display.grouped_moves(match.moves(seat))
        if len(match.moves(seat)) == 1:  # a pause in the game, most likely to leave room for a form
            self.display.open_forms(match.forms(seat))
        self.display.hint_at_terms([label for label, _ in entries])
        text = self._default()
        enter = f"Enter is {self._menu.index(text) + 1}. " if text and text in self._menu else ""
        self.screen.say(f"{enter}Type a number (or several), forms or help.", dim=True)

    def _default(self) -> str | None:
        """What Enter alone does: it declines to cut in, or makes the only move."""
        if window := self.match.interrupt(self.seat):
            return window.decline
        moves = self.match.moves(self.seat)
        return moves[0] if len(moves) == 1 and not self.match.game.binds_team(moves[0]) else None

    def _dice_form(self) -> Form | None:
        return next((form for form in self.match.forms(self.seat) if form.name == "dice"), None)

    # Reading a line

    def _handle_line(self, line: str) -> bool:
        try:
            if len(line) > limits.MOVE_BYTES:
                raise IllegalMove(f"A line holds at most {limits.MOVE_BYTES:,} characters.")
            return self._interpret(" ".join(line.split()))
        except IllegalMove as error:
            self.screen.say(str(error))
            return False

    def _interpret(self, line: str) -> bool:
        if self.match.result and not line:
            return self._quit("")
        if (dice := self._dice_form()) and line[:1].isdecimal():
            self.session.submit(self.seat, dice, {"faces": line})
            return True
        if not (line := line or ("roll" if dice else self._default() or "")):
            raise IllegalMove("Type the number of a move, or help.")
        listed = {each.casefold() for each in self.match.moves(self.seat)}
        numbers = line.replace(" ", "").isdecimal()
        typed = [line] if line.casefold() in listed else line.split(" " if numbers else ",")
        parts = [self._from_menu(part.strip()) for part in typed if part.strip()]
        if len(parts) == 1 and parts[0].casefold() not in listed:
            word, _, rest = parts[0].partition(" ")
            if command := self._commands.get(word.lower()):
                return command(rest)
            if parts[0].lower() in (form.name for form in self.match.forms(self.seat)):
                return self._form(parts[0])
            if self._is_term(parts[0]):
                return self._help(parts[0])
        return self._move(parts)

    def _from_menu(self, part: str) -> str:
        if not part.isdecimal() or not self._menu:
            return part
        numbered = {str(number): text for number, text in enumerate(self._menu, 1)}
        if part not in numbered:
            raise IllegalMove(f"Choose from 1 to {len(numbered)}.")
        return numbered[part]

    def _is_term(self, text: str) -> bool:
        return text.casefold() in map(str.casefold, self.display.terms())

    def _move(self, parts: list[str]) -> bool:
        moves = self.session.read_moves(self.seat, parts)
        if any(map(self.match.game.binds_team, moves)) and not self._team_agrees():
            return False
        self.session.play(self.seat, moves)
        return True

    def _team_agrees(self) -> bool:
        sure = "Do you all agree?" if self.session.teammates(self.seat) else "Go ahead?"
        return self.screen.confirm(f"That decides for the whole team. {sure}", default=False)

    # Commands

    def _help(self, word: str) -> bool:
        if word:
            self.display.explain(word)
        else:
            for line in columns(HELP, "<<"):
                self.screen.say(line, indent=17)
        return False

    def _rules(self, _: str) -> bool:
        if not self.display.rules():
            self.screen.say(self.match.game.blurb)
        return False

    def _terms(self, _: str) -> bool:
        self.screen.say(", ".join(self.display.terms()) or "This game lists no terms.")
        return False

    def _look(self, _: str) -> bool:
        self.display.forget_table()
        self._handed_over = True
        return True

    def _advice(self, _: str) -> bool:
        """Asking twice gives the same answer, since the seed is the question's id."""
        seed = self.match.question(self.seat)
        show_advice(self.screen, advise(self.match, self.seat, seed))
        return False

    def _form(self, name: str) -> bool:
        forms = {form.name: form for form in self.match.forms(self.seat)}
        if not name:
            rows = [(f"form {form.name}", form.title) for form in forms.values()]
            self.screen.draw("\n".join(columns(rows, "<<")) or "No form is open to you.")
            return False
        if (form := forms.get(name.lower())) is None:
            raise IllegalMove(did_you_mean("open form", name, forms))
        values = fill(self.screen, form, self.display.terms())
        if values is None or (form.overrules and not self._agreed("That overrules the rules")):
            return False
        if form.needs_agreement and not self._team_agrees():
            return False
        self.session.submit(self.seat, form, values)
        return True

    def _undo(self, _: str) -> bool:
        point = self.session.undo_point(self.seat)
        # With other people here, the question is read out to them.
        openly = point.own or self.session.people == [point.seat]
        named = f"“{point.summary.label}”" if openly else point.summary.for_others()
        if self.session.undo_is_logged(self.seat):
            self.screen.say(point.summary.how_far_back(self.match))
            if not self._agreed(f"It takes back {named}"):
                return False
        elif self.session.undo_reaches_past_writing(self.seat):
            self.screen.say(f"It takes back {named}. What you have written since stays.")
            if not self.screen.confirm("Go ahead?", default=False):
                return False
        self.seat = self.session.undo(self.seat).seat
        self.display.rewind(point.summary.events)
        self.screen.say(f"Taken back: {named}.")
        return True

    def _agreed(self, action: str) -> bool:
        self.screen.say(f"{action}, and the log will say so.")
        sure = "Does everyone agree?" if len(self.session.people) > 1 else "Go ahead?"
        return self.screen.confirm(sure, default=False)

    def _log(self, count: str) -> bool:
        if count and not (count.isdecimal() and len(count) < 10):
            raise IllegalMove("Type log, or log and a number, like log 50.")
        since = self.match.log.mark.events - int(count or 20)
        events = self.match.events(self.seat, since)
        self.display.story(events)
        if not events:
            self.screen.say("Nothing to tell.")
        return False

    def _recap(self, _: str) -> bool:
        self.screen.say(self.match.recap(self.seat).rstrip(), indent=2)
        return False

    def _lookup(self, typed: str) -> bool:
        self.screen.say(look_up(self.match, self.seat, typed), indent=4)
        return False

    def _export(self, _: str) -> bool:
        files = self.match.game.files(self.match, self.seat)
        for name, text in files.items():
            self.screen.say(f"Written to {export(name, text)}")
        if not files:
            self.screen.say("This seat has nothing to export.")
        return False

    def _cut(self, _: str) -> bool:
        self.session.seating.armed.add(self.seat)
        self.file.write(self.session)
        self.screen.say("You will be offered your next chance to cut in.")
        return False

    def _interrupts(self, when: str) -> bool:
        chosen = self.session.seating.interrupts
        if when := when.lower():
            if when not in WHEN:
                raise IllegalMove(did_you_mean("setting", when, WHEN))
            chosen[self.seat] = when
            self.file.write(self.session)
        self.screen.say(WHEN.get(chosen.get(self.seat, ""), WHEN["urgent"]))
        return False

    def _go(self, _: str) -> bool:
        if not self.session.able_bots():
            raise IllegalMove("No bot can answer this for you.")
        self.session.let_a_bot_go(self.seat)
        return True

    def _hand_over(self, seat: str) -> bool:
        if seat.lower() not in self.session.people:
            raise IllegalMove(did_you_mean("person's seat", seat, self.session.people))
        self.seat, self._handed_over = seat.lower(), True
        return True

    def _quit(self, _: str) -> bool:
        raise typer.Exit
