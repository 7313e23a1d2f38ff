"""What a seat may see: what is public, and what is its own."""

from collections import Counter

from backroom.engine import Data, Move, listed
from backroom.games.shuffle import resample
from backroom.games.shuffle.content.cards import COLUMNS, LEVELS, MIDTOWN
from backroom.games.shuffle.rules import agendas, attempts, city, goons, modifiers, reactions, turns
from backroom.games.shuffle.state import PLACES, Attempt, ShuffleMatch, Stacks, name_of
from backroom.games.shuffle.view import chances, refusals, wording


def card(m: ShuffleMatch, key: str | None) -> Data | None:
    if not key:
        return None
    pack = m.pack
    found = pack.lasting.get(key) or pack.change.get(key) or pack.agenda[key]
    return {"key": key, "name": found.name, "text": wording.text(found)}


def view(m: ShuffleMatch, seat: str | None) -> Data:
    s, step = m.state, m.step
    own = s.players.get(seat or "")
    dealt = seat is not None and len(s.shared) == len(m.seats)
    wanted = (
        {scene for key in agendas.held(m, seat) for scene in m.pack.wants[key]}
        if seat and dealt
        else set()
    )
    planning = isinstance(step, turns.Play) and seat == s.active and turns.may_attempt(m)
    return {
        "step": step.__struct_config__.tag if step else "over",
        "seat": seat,
        "active": s.active,
        "round": agendas.round_of(m),
        "players": [_player(m, seat, each) for each in m.seats],
        "shared": [
            {
                "between": agendas.neighbours(m, n),
                "agenda": card(m, key) if agendas.sees_shared(m, seat, n) else None,
            }
            for n, key in enumerate(s.shared)
        ],
        "city": [
            _column(m, name, stacks, wanted) for name, stacks in zip(COLUMNS, s.city, strict=True)
        ],
        "patrols": {place: card(m, key) for place, key in zip(PLACES, s.patrols, strict=True)},
        "deck": len(s.deck) + len(s.searched),
        "discards": Counter(s.discards),
        "changes": Counter(s.changes or s.change_discards),
        "resolving": [card(m, key) for key in s.resolving],
        "edge": s.edge,
        "attempt": _attempt(m, seat, s.attempt, wanted) if s.attempt else None,
        "reacting": {"to": step.occasion, "card": card(m, step.card), "target": step.target}
        if isinstance(step, reactions.React)
        else None,
        "hand": _hand(m, seat) if seat and own else [],
        "goal": _goal(m, seat) if seat and dealt else None,
        "passing": own.passing if own else "",
        "searched": [card(m, key) for key in s.searched] if seat == s.searcher else [],
        "prospects": {str(x): _plan(m, seat, x) for x in attempts.moves(m)} if planning else {},
    }


def _hand(m: ShuffleMatch, seat: str) -> list[Data]:
    """`strength` is a goon's in this attempt. `why_not` is for a card with no listed move."""
    attempt, hand = m.state.attempt, m.state.players[seat].hand
    barred: set[str] = set()
    if isinstance(m.step, turns.Play | reactions.React) and seat in m.waiting:
        barred = set(hand) - {x.args[0] for x in m.moves(seat) if x.args and x.verb != "attempt"}
    return [
        {
            **(card(m, key) or {}),
            "kind": m.pack.card[key].kind,
            "strength": chances.hired_strength(m, attempt, seat, key) if attempt else None,
            "why_not": refusals.why_not(m, seat, f"play {key}") if key in barred else None,
        }
        for key in hand
    ]


def _goal(m: ShuffleMatch, seat: str) -> Data:
    """`met` says which columns count for the seat now: on one agenda, its best, if need be."""
    active = [stacks.active for stacks in m.state.city]
    hits = [
        [scene == top for scene, top in zip(m.pack.wants[key], active, strict=True)]
        for key in agendas.held(m, seat)
    ]
    single = m.options.single_agenda
    met = max(hits, key=sum) if single else [any(each) for each in zip(*hits, strict=True)]
    return {"met": met, "single": single}


def _player(m: ShuffleMatch, seat: str | None, holder: str) -> Data:
    player = m.state.players[holder]
    return {
        "seat": holder,
        "name": name_of(m, holder),
        "character": card(m, player.character),
        "informant": card(m, player.informant),
        "loot": [card(m, key) for key in player.loot],
        "loot_limit": modifiers.loot_limit(m, holder) if player.character else modifiers.LOOT_LIMIT,
        "cards": len(player.hand),
        "known": [card(m, key) for key in resample.known_in(m, seat, holder)],
        "agenda": card(m, player.agenda) if agendas.sees_personal(m, seat, holder) else None,
    }


def _column(m: ShuffleMatch, name: str, stacks: Stacks, wanted: set[str]) -> Data:
    """`seen` lists the cards known to lie on a level, the top one first (C7)."""

    def scene(key: str) -> Data:
        found = m.pack.scene[key]
        return {**(card(m, key) or {}), "up": found.up, "down": found.down, "wanted": key in wanted}

    return {
        "column": name,
        "title": stacks.title,
        "levels": [
            {
                "level": level,
                "size": len(seen) + len(stacks.unseen) * (n == MIDTOWN),
                "seen": [scene(key) for key in reversed(seen)],
            }
            for n, (level, seen) in enumerate(zip(LEVELS, stacks.levels, strict=True))
        ],
        "unseen": len(stacks.unseen),
        "wanted_unseen": [m.pack.scene[key].name for key in stacks.unseen if key in wanted],
    }


def prospect(m: ShuffleMatch, seat: str | None, attempt: Attempt) -> Data:
    lines = modifiers.tally(m, attempt)
    return {
        "difficulty": attempt.difficulty,
        "lines": lines,
        "total": modifiers.total(lines),
        "patrols": [card(m, key) for key in attempt.patrols],
        "own_goons": chances.own_goons(m, attempt, seat),
        "odds": chances.before_the_reveal(m, attempt, seat) if attempt.revealed is None else None,
    }


def _plan(m: ShuffleMatch, seat: str | None, chosen: Move) -> Data:
    """`empties` warns that success would leave Midtown bare, and so bring the Big Shuffle."""
    attempt = attempts.planned(m, chosen)
    stacks = m.state.city[attempt.column]
    last = len(stacks.levels[MIDTOWN]) + len(stacks.unseen) == 1
    return prospect(m, seat, attempt) | {"empties": attempt.level == MIDTOWN and last}


def _stakes(m: ShuffleMatch, attempt: Attempt, wanted: set[str]) -> str | None:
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


def _attempt(m: ShuffleMatch, seat: str | None, attempt: Attempt, wanted: set[str]) -> Data:
    hiring = any(isinstance(step, goons.Hire | goons.Round) for step in m.stack)
    direction = attempt.direction
    return prospect(m, seat, attempt) | {
        "column": COLUMNS[attempt.column],
        "level": LEVELS[attempt.level],
        "to": direction and LEVELS[city.destination(attempt.level, direction)],
        "scene": card(m, attempts.subject(m, attempt)),
        "revealed": card(m, attempt.revealed),
        "passed": attempt.passed,
        "stakes": _stakes(m, attempt, wanted),
        "goons": chances.among_goons(m, attempt, seat) if hiring else None,
    }
