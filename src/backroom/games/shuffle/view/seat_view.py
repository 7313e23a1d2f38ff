"""What a seat may see: what is public, and what is its own."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import asdict

from backroom.engine import Move, grammar, listed
from backroom.games.shuffle import resample, state, wording
from backroom.games.shuffle.bots import easy
from backroom.games.shuffle.bots.main_button import main_move
from backroom.games.shuffle.content.grid import COLUMNS, LEVELS, MIDTOWN
from backroom.games.shuffle.rules import (
    agendas,
    attempts,
    chances,
    city,
    goons,
    modifiers,
    scene_changes,
    turns,
)
from backroom.games.shuffle.rules.reactions import React
from backroom.games.shuffle.state import PLACES, ShuffleMatch, name_of
from backroom.games.shuffle.view import types as shown


def _face(m: ShuffleMatch, key: str) -> tuple[str, str, str]:
    found = m.pack.lasting.get(key) or m.pack.change.get(key) or m.pack.agenda[key]
    return key, found.name, wording.text(found)


def _card(m: ShuffleMatch, key: str | None) -> shown.Card | None:
    return shown.Card(*_face(m, key)) if key else None


def _cards(m: ShuffleMatch, keys: Iterable[str]) -> list[shown.Card]:
    return [shown.Card(*_face(m, key)) for key in keys]


def view(m: ShuffleMatch, seat: str | None) -> shown.SeatView:
    s, step = m.state, m.step
    held = agendas.held(m, seat) if seat and len(s.shared) == len(m.seats) else ()
    wanted = {scene for key in held for scene in m.pack.wants[key]}
    planning = isinstance(step, turns.Play) and seat == s.active and turns.may_attempt(m)
    return shown.SeatView(
        step=str(step.__struct_config__.tag) if step else "over",
        seat=seat,
        active=s.active,
        round=agendas.round_of(m),
        players=[_player(m, seat, each) for each in m.seats],
        shared=[_shared(m, seat, n) for n in range(len(s.shared))],
        city=[_column(m, n, wanted) for n in range(len(COLUMNS))],
        patrols={place: _card(m, key) for place, key in zip(PLACES, s.patrols, strict=True)},
        deck=len(s.deck) + len(s.searched),
        discards=Counter(s.discards),
        changes=Counter(s.changes or s.change_discards),
        resolving=_cards(m, s.resolving),
        edge=s.edge,
        attempt=_attempt(m, seat, s.attempt, wanted) if s.attempt else None,
        reacting=_reacting(m, step) if isinstance(step, React) else None,
        hand=_hand(m, seat) if seat else [],
        goal=_goal(m, held) if held else None,
        passing=s.players[seat].passing if seat else "",
        searched=_cards(m, s.searched if seat == s.searcher else ()),
        prospects={str(x): _plan(m, x, wanted) for x in attempts.moves(m)} if planning else {},
        main_move=str(main) if seat and (main := main_move(m, seat)) else None,
        source=_card(m, step.scope.source) if isinstance(step, grammar.Question) else None,
        locks=[shown.Lock(x.seat, COLUMNS[x.column], LEVELS[x.level]) for x in s.locks],
        skipping=s.skipping,
        peeks=dict(s.peeks),
        upcoming=_cards(m, scene_changes.seen(s, seat)),
    )


def _shared(m: ShuffleMatch, seat: str | None, index: int) -> shown.SharedAgenda:
    key = m.state.shared[index] if agendas.sees_shared(m, seat, index) else None
    return shown.SharedAgenda(agendas.neighbours(m, index), _card(m, key))


def _reacting(m: ShuffleMatch, step: React) -> shown.Reacting:
    return shown.Reacting(step.occasion, _card(m, step.card), step.target)


def _hand(m: ShuffleMatch, seat: str) -> list[shown.HandCard]:
    attempt, hand = m.state.attempt, m.state.players[seat].hand
    barred: set[str] = set()
    if isinstance(m.step, turns.Play | React) and seat in m.waiting:
        barred = set(hand) - {x.args[0] for x in m.moves(seat) if x.args and x.verb != "attempt"}
    return [
        shown.HandCard(
            *_face(m, key),
            kind=m.pack.card[key].kind,
            strength=chances.hired_strength(m, attempt, seat, key) if attempt else None,
            why_not=m.asking.why_not(m, seat, f"play {key}") if key in barred else None,
        )
        for key in hand
    ]


def _goal(m: ShuffleMatch, held: state.Pile) -> shown.Goal:
    active = [stacks.active for stacks in m.state.city]
    hits = [[x == top for x, top in zip(m.pack.wants[key], active, strict=True)] for key in held]
    single = m.options.single_agenda
    met = max(hits, key=sum) if single else [any(each) for each in zip(*hits, strict=True)]
    return shown.Goal(met, single)


def _player(m: ShuffleMatch, seat: str | None, holder: str) -> shown.Player:
    player = m.state.players[holder]
    return shown.Player(
        seat=holder,
        name=name_of(m, holder),
        character=_card(m, player.character),
        informant=_card(m, player.informant),
        loot=_cards(m, player.loot),
        loot_limit=modifiers.loot_limit(m, holder) if player.character else modifiers.LOOT_LIMIT,
        cards=len(player.hand),
        known=_cards(m, resample.known_in(m, seat, holder)),
        agenda=_card(m, player.agenda) if agendas.sees_personal(m, seat, holder) else None,
    )


def _column(m: ShuffleMatch, index: int, wanted: set[str]) -> shown.Column:
    stacks, scenes = m.state.city[index], m.pack.scene

    def pile(level: int, keys: state.Pile) -> shown.Pile:
        seen = [shown.Scene(*_face(m, x), scenes[x].up, scenes[x].down, x in wanted) for x in keys]
        size = len(keys) + len(stacks.unseen) * (level == MIDTOWN)
        return shown.Pile(LEVELS[level], size, seen[::-1])

    return shown.Column(
        column=COLUMNS[index],
        title=stacks.title,
        levels=[pile(level, keys) for level, keys in enumerate(stacks.levels)],
        unseen=len(stacks.unseen),
        wanted_unseen=[scenes[key].name for key in stacks.unseen if key in wanted],
    )


def _prospect(m: ShuffleMatch, seat: str | None, attempt: state.Attempt) -> shown.Prospect:
    lines = modifiers.tally(m, attempt)
    return shown.Prospect(
        difficulty=attempt.difficulty,
        lines=lines,
        total=modifiers.total(lines),
        patrols=_cards(m, attempt.patrols),
        own_goons=chances.own_goons(m, attempt, seat),
        odds=chances.before_the_reveal(m, attempt, seat) if attempt.revealed is None else None,
    )


def _plan(m: ShuffleMatch, chosen: Move, wanted: set[str]) -> shown.Plan:
    seat, attempt = m.state.active, attempts.planned(m, chosen)
    stacks = m.state.city[attempt.column]
    last = len(stacks.levels[MIDTOWN]) + len(stacks.unseen) == 1
    empties = attempt.level == MIDTOWN and last
    stakes, helps = _stakes(m, attempt, wanted), bool(easy.helpful(m, seat, [chosen]))
    prospect = asdict(_prospect(m, seat, attempt))
    return shown.Plan(**prospect, empties=empties, stakes=stakes, helps=helps)


def _stakes(m: ShuffleMatch, attempt: state.Attempt, wanted: set[str]) -> str | None:
    """What success would do to the scenes that this seat wants on top in Midtown."""
    if not attempt.direction:
        return None
    levels = m.state.city[attempt.column].levels
    before = levels[MIDTOWN][-1:]
    after = levels[MIDTOWN][-2:-1] if attempt.level == MIDTOWN else levels[attempt.level][-1:]
    changes = [
        f"{m.pack.scene[key].name} {change}"
        for keys, change in ((before, "stops counting"), (after, "counts"))
        for key in keys
        if key in wanted
    ]
    return f"If it succeeds, {listed(changes)} for you." if changes else None


def _attempt(
    m: ShuffleMatch, seat: str | None, attempt: state.Attempt, wanted: set[str]
) -> shown.Attempt:
    hiring = any(isinstance(step, goons.Hire | goons.Round) for step in m.stack)
    hiring, direction = hiring and chances.can_be_told(m, attempt), attempt.direction
    return shown.Attempt(
        **asdict(_prospect(m, seat, attempt)),
        column=COLUMNS[attempt.column],
        level=LEVELS[attempt.level],
        to=direction and LEVELS[city.destination(attempt.level, direction)],
        scene=_card(m, attempts.subject(m, attempt)),
        revealed=_card(m, attempt.revealed),
        passed=attempt.passed,
        stakes=_stakes(m, attempt, wanted),
        goons=chances.among_goons(m, attempt, seat) if hiring else None,
    )
