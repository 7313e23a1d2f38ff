"""The observation of a seat: what is public, and what it alone has seen."""

from collections.abc import Iterator

from backroom.engine import Piece, Tensor, grammar
from backroom.games.shuffle import resample
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.content.grid import COLUMNS, LEVELS, MIDTOWN
from backroom.games.shuffle.options import Options
from backroom.games.shuffle.rules import agendas, attempts, modifiers, scene_changes, turns
from backroom.games.shuffle.rules.reactions import React
from backroom.games.shuffle.state import PLACES, Attempt, ShuffleMatch

_PEEKS = 3  # Scene Change cards
_WAYS = [COLUMNS, LEVELS, "up down title"]


def pieces(seats: tuple[str, ...], options: Options, pack: CardSet) -> Iterator[Piece]:
    piles, cards, scenes = pack.piles[True], pack.card, pack.scene
    people = [*piles["characters"], *piles["informants"]]
    turn = "round plays attempted free_attempts edge deck count"
    yield Piece("turn", [turn], "The turn. `count` is of the cards to discard", 99, -20)
    player = "active first cards skipping passed peeks spied_on_me locks aimed_at"
    yield Piece("players", [seats, player], "Each player", 20)
    yield Piece("people", [seats, people], "Each one's character and informant")
    yield Piece("loot", [seats, sorted(pack.of_kind["loot"])], "Each one's Loot in play", 4)
    yield Piece("hands", [seats, cards], "The seat's own hand, and what it knows of the others", 8)
    piles_text = "Other Noir cards. `unseen` is those whose place the seat does not know"
    yield Piece("cards", ["unseen discards resolving searched answered", cards], piles_text, 20)
    yield Piece("patrols", [PLACES, sorted(pack.of_kind["patrol"])], "The Patrol at each place")
    text = "The scenes on each personal agenda that the seat has seen"
    yield Piece("agendas", [seats, scenes], text)
    text = "The same for the shared agenda between each seat and the next"
    yield Piece("shared", [seats, scenes], text)
    text = "Each scene's depth in its stack, from 1 at the top, and whether the seat wants it"
    yield Piece("scenes", [scenes, [*LEVELS, "unseen", "wanted"]], text, 12)
    stack = "size top_wanted next_wanted wanted locked"
    yield Piece("stacks", [COLUMNS, LEVELS, stack], "Each stack", 20)
    yield Piece("columns", [COLUMNS, "title unseen wanted_unseen"], "Each column", 20)
    text = "Scene Change cards: those left, that turned up, and the next ones if seen"
    yield Piece("changes", [["left", "revealed", *range(_PEEKS)], pack.change], text, 20)
    text = "For each attempt that the seat may make: whether it may, and influence less difficulty"
    yield Piece("prospects", [*_WAYS, "open margin"], text, 20, -20)
    yield Piece("attempt", _WAYS, "The attempt under way")
    yield Piece("tally", ["difficulty influence goons"], "How that stands", 40, -40)
    yield Piece("occasion", ["action loot patrol attempt"], "What a Reaction would answer")
    yield Piece("source", [[*pack.lasting, *pack.change]], "The card that asks the question")


def write(m: ShuffleMatch, seat: str, out: Tensor) -> None:
    s = m.state
    out.put("turn", round=agendas.round_of(m), plays=s.plays, attempted=s.attempted)
    out.put("turn", free_attempts=s.free_attempts, edge=modifiers.total(s.edge))
    out.put("turn", deck=len(s.deck) + len(s.searched))
    _players(m, seat, out)
    _cards(m, seat, out)
    _city(m, _agendas(m, seat, out), out)
    if s.attempt:
        _attempt(m, s.attempt, out)
    _question(m, seat, out)


def _players(m: ShuffleMatch, seat: str, out: Tensor) -> None:
    s, peeks = m.state, dict(m.state.peeks)
    for holder, x in s.players.items():
        out.put("players", holder, active=holder == s.active, first=holder == s.first)
        out.put("players", holder, cards=len(x.hand), skipping=s.skipping.count(holder))
        out.put(
            "players", holder, peeks=peeks.get(holder, 0), spied_on_me=(holder, seat) in s.spied
        )
        out.count("people", holder, (x.character, x.informant))
        out.count("loot", holder, x.loot)
        out.count("hands", holder, x.hand if holder == seat else resample.known_in(m, seat, holder))


def _cards(m: ShuffleMatch, seat: str, out: Tensor) -> None:
    s = m.state
    out.count("cards", "unseen", resample.unseen_cards(m, seat))
    out.count("cards", "discards", s.discards)
    out.count("cards", "resolving", s.resolving)
    out.count("cards", "searched", s.searched if s.searcher == seat else ())
    for place, key in zip(PLACES, s.patrols, strict=True):
        out.add("patrols", place, key)
    out.count("changes", "left", s.changes or s.change_discards)
    for n, key in enumerate(scene_changes.seen(s, seat)[:_PEEKS]):
        out.add("changes", n, key)


def _agendas(m: ShuffleMatch, seat: str, out: Tensor) -> set[str]:
    """Gives the scenes that the seat wants."""
    s, wants = m.state, m.pack.wants
    for holder, x in s.players.items():
        if x.agenda and agendas.sees_personal(m, seat, holder):
            out.count("agendas", holder, wants[x.agenda])
    for n, key in enumerate(s.shared):
        if agendas.sees_shared(m, seat, n):
            out.count("shared", m.seats[n], wants[key])
    held = agendas.held(m, seat) if len(s.shared) == len(m.seats) else ()
    return {scene for key in held if key for scene in wants[key]}


def _city(m: ShuffleMatch, wanted: set[str], out: Tensor) -> None:
    for scene in wanted:
        out.add("scenes", scene, "wanted")
    for column, stacks in zip(COLUMNS, m.state.city, strict=True):
        unseen = stacks.unseen
        out.put("columns", column, title=stacks.title, unseen=len(unseen))
        out.put("columns", column, wanted_unseen=len(wanted.intersection(unseen)))
        for scene in unseen:
            out.add("scenes", scene, "unseen")
        for n, (level, pile) in enumerate(zip(LEVELS, stacks.levels, strict=True)):
            hits = [scene in wanted for scene in reversed(pile)]
            size = len(pile) + len(unseen) * (n == MIDTOWN)
            out.put("stacks", column, level, size=size, wanted=sum(hits))
            out.put("stacks", column, level, top_wanted=any(hits[:1]), next_wanted=any(hits[1:2]))
            for depth, scene in enumerate(reversed(pile), 1):
                out.add("scenes", scene, level, amount=depth)
    for lock in m.state.locks:
        out.put("stacks", COLUMNS[lock.column], LEVELS[lock.level], locked=1)
        out.put("players", lock.seat, locks=1)


def _way(attempt: Attempt) -> tuple[str, str, str]:
    return COLUMNS[attempt.column], LEVELS[attempt.level], attempt.direction or "title"


def _attempt(m: ShuffleMatch, attempt: Attempt, out: Tensor) -> None:
    influence = modifiers.total(modifiers.tally(m, attempt))
    out.add("attempt", *_way(attempt))
    out.put("tally", difficulty=attempt.difficulty, influence=influence, goons=len(attempt.goons))
    out.add("changes", "revealed", attempt.revealed)
    for holder in attempt.passed:
        out.put("players", holder, passed=1)


def _question(m: ShuffleMatch, seat: str, out: Tensor) -> None:
    step = m.step
    if isinstance(step, React):
        out.add("occasion", step.occasion)
        out.add("cards", "answered", step.card)
        out.put("players", step.target, aimed_at=1)
    if seat not in m.waiting:
        return
    if isinstance(step, turns.Play) and turns.may_attempt(m):
        for each in attempts.moves(m):
            plan = attempts.planned(m, each)
            margin = modifiers.total(modifiers.tally(m, plan)) - plan.difficulty
            out.put("prospects", *_way(plan), open=1, margin=margin)
    source = (
        step.scope.source if isinstance(step, grammar.Question) else getattr(step, "source", "")
    )
    if source in m.pack.lasting or source in m.pack.change:
        out.add("source", source)
    out.put("turn", count=getattr(step, "count", 0))
