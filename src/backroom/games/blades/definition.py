"""Blades in the Dark, as the engine sees them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random

from backroom.engine import (
    FileKind,
    Game,
    IllegalMove,
    Move,
    Player,
    Problem,
    SetupError,
    Start,
    Step,
    Values,
    Welcome,
    as_key,
    did_you_mean,
    load_pack,
    pack_names,
)
from backroom.games.blades import (
    forms,
    gm_secrets,
    invariants,
    misplaced_moves,
    options,
    stand_in,
    state,
)
from backroom.games.blades.bots import Heuristic
from backroom.games.blades.bots.scout import ScoreScout
from backroom.games.blades.census import ScoreCensus
from backroom.games.blades.content import checks, rule_checks, series
from backroom.games.blades.content.score import Score
from backroom.games.blades.content.sheets import Sheet
from backroom.games.blades.encoding import ScoreEncoding
from backroom.games.blades.move_kinds import ScoreMoveKinds
from backroom.games.blades.options import Options
from backroom.games.blades.rules import campaign, gm, scores, terms
from backroom.games.blades.rules.desk import notes
from backroom.games.blades.state import GM, MOST_PLAYERS, State
from backroom.games.blades.state.campaign import score_of
from backroom.games.blades.view import guide, printed, recent_events, seat_view, story, text, types
from backroom.games.blades.view.desk import lookups, markdown
from backroom.games.blades.vocabulary import Moves
from backroom.games.blades.wins import wins

_HEADINGS = {"gather": "Gather information", "setup": "Set up the others"}
# The verbs of the moves that one player makes for the whole crew.
_FOR_THE_CREW = frozenset({"give-up", "walk-away", "go", "end", "plan", "way", "tithe", "score"})


class Blades(Game[State, Options, Score]):
    name = "blades"
    title = "Blades in the Dark"
    blurb = "Scoundrels, long odds and ticking clocks. Play a written score, or bring your own GM."
    player_counts = range(1, MOST_PLAYERS + 1)
    default_players = 3
    default_pack = "the-drowned-ledger"
    state_type = State
    options_type = Options
    pack_type = Score
    view_type, guide_type = types.View, types.Guide
    option_fields = options.FIELDS
    former_options = options.FORMER
    chapters = (
        *("obstacle", "ending", "scene", "score_ended", "next_score"),
        *("job", "free_play", "session", "finale"),
    )
    vocabulary = Moves()
    encoding = ScoreEncoding()
    grammar = terms.GRAMMAR
    scout = ScoreScout()
    census = ScoreCensus()
    move_kinds = ScoreMoveKinds()
    own_commands = ("roll",)
    welcome = Welcome(
        place=2,
        pack_label="Score",
        leading=("pack", "edition"),
        options={"edition": "quickstart"},
        starts=(
            Start("Be the GM", {"gm": True, "edition": "srd"}, GM),
            Start("Play a campaign", {"campaign": True, "edition": "srd"}, "p1", bots=True),
        ),
    )

    normalize = staticmethod(forms.normalize)
    forms, submit = staticmethod(forms.forms), staticmethod(forms.submit)
    redraw, redo = staticmethod(gm_secrets.redraw), staticmethod(gm_secrets.redo)
    seal, unseal = staticmethod(gm_secrets.seal), staticmethod(gm_secrets.unseal)
    hide_script = staticmethod(stand_in.hide_script)
    wins = staticmethod(wins)
    broken = staticmethod(invariants.broken)
    view, views = staticmethod(seat_view.view), staticmethod(seat_view.views)
    guide = staticmethod(guide.guide)
    components = staticmethod(printed.components)
    view_text = staticmethod(text.view_text)
    lines = story.LINES
    events_needed = staticmethod(recent_events.events_needed)
    topics = lookups.TOPICS
    lookup, carried_forms = staticmethod(lookups.lookup), staticmethod(notes.carried)

    def options(self, values: Values) -> Options:
        return options.resolve(values)

    def pack_problems(self, pack: Score) -> Iterator[Problem]:
        yield from checks.score_problems(pack)
        yield from rule_checks.problems(terms.GRAMMAR, pack)
        yield from series.problems(pack, pack_names(self))

    def complete_pack(self, options: Options, pack: Score) -> Score:
        return series.completed(pack, self._shipped) if options.series else pack

    def _shipped(self, name: str) -> Score:
        file = next((x for x in pack_names(self) if as_key(x) == as_key(name)), None)
        if file is None:
            raise SetupError(did_you_mean("shipped score", name, pack_names(self)))
        pack: Score = load_pack(self, file)
        return pack

    def why_not(self, m: state.BladesMatch, seat: str, text: str) -> str | None:
        return misplaced_moves.why_not(m, seat, text) or super().why_not(m, seat, text)

    def rehearsal_options(self, pack: Score) -> Iterable[Values]:
        return {}, {"edition": "srd"}, {"campaign": True}

    def file_kinds(self) -> Iterable[FileKind]:
        return (FileKind("sheet", "character sheet", Sheet, checks.read_sheet),)

    def seats(self, players: int, options: Options) -> tuple[str, ...]:
        return (GM,) * options.gm + super().seats(players, options)

    def start(
        self, seats: tuple[str, ...], options: Options, pack: Score
    ) -> tuple[State, Step[state.BladesMatch]]:
        state = State(seats[1:] if options.gm else seats)
        if options.campaign:
            return state, campaign.Founding()
        return state, gm.Play() if options.gm else scores.Opening()

    def copy(self, state: State) -> State:
        return state.copy()

    def masked(self, m: state.BladesMatch, seat: str) -> State | None:
        """Only a GM has secrets. The heuristics change nothing, so need no copy."""
        return None if m.options.gm else m.state

    def add_seat(self, m: state.BladesMatch) -> str:
        s = m.state
        if not m.options.gm:
            raise IllegalMove("An authored score keeps the crew that it began with.")
        if len(s.seats) >= MOST_PLAYERS:
            raise IllegalMove(f"The table is full, with {MOST_PLAYERS} players.")
        s.seats += (f"p{len(s.seats) + 1}",)
        return s.seats[-1]

    def keeps_secrets(self, m: state.BladesMatch) -> bool:
        """A GM's notes stay theirs even once the story is over."""
        return m.options.gm

    def has_secrets(self, m: state.BladesMatch, seat: str) -> bool:
        return seat == GM

    def sealable(self, m: state.BladesMatch, seat: str) -> str | None:
        return "notes and hidden clocks" if seat == GM else None

    def moves_are_public(self, m: state.BladesMatch, seat: str) -> bool:
        """A GM's secrets are all in the values of forms."""
        return True

    speaker = staticmethod(state.name_of)

    def when(self, m: state.BladesMatch) -> str:
        s = m.state
        if m.options.gm:
            return f"session {s.desk.session}, " * (s.desk.session > 1) + f"scene {s.scene + 1}"
        if s.place:
            return f"“{score_of(m).places[s.place].name}”"
        if s.progress.at is None:
            return "the making of the crew" if s.crew_sheet else "the choice of scoundrels"
        return f"the {'downtime after' if s.ending else 'plan for'} “{score_of(m).name}”"

    def files(self, m: state.BladesMatch, seat: str) -> Mapping[str, str]:
        s = m.state
        reserve = [(owner, x) for owner, others in s.roster.reserve.items() for x in others]
        sheets = [x for owner, x in (*reserve, *s.sheets.items()) if seat in (owner, GM)]
        return {**dict(each.file() for each in sheets), **markdown.files(m, seat)}

    def public_files(self, m: state.BladesMatch) -> Mapping[str, str]:
        return markdown.files(m, None)

    def match_title(self, m: state.BladesMatch) -> str:
        return m.state.desk.name

    def heading(self, move: Move) -> str | None:
        """With a GM, each action can be put to three purposes."""
        by_action = bool(move.args) and isinstance(move.args[0], str)
        return _HEADINGS.get(move.verb) if by_action else None

    def seat_title(self, seat: str) -> str:
        return "The GM" if seat == GM else super().seat_title(seat)

    def team(self, seat: str) -> str:
        return GM if seat == GM else "crew"

    def overhears(self, seat: str) -> bool:
        return seat == GM

    def binds_team(self, move: Move) -> bool:
        return move.verb in _FOR_THE_CREW or move.verb.startswith("crew-")

    def player(self, level: str, rng: Random) -> Player:
        return Heuristic(level, rng)

    def commands(self) -> Mapping[str, Callable[..., None]]:
        from backroom.games.blades.commands import odds, roll  # Typer loads only for the terminal

        return {"odds": odds.odds, "roll": roll.roll}
