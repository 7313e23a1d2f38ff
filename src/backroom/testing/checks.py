"""The checks of the shared suite. None knows any game."""

from collections import deque
from random import Random

import msgspec

from backroom.bots import LEVELS, Bot, Budget
from backroom.engine import AnyMatch, Ask, Data, IllegalMove, Move, load_match, save_format
from backroom.engine.saves.load import restore
from backroom.engine.saves.replay import replay
from backroom.testing.compare import facts, require_same, visible_to
from backroom.testing.observations import check_observations
from backroom.testing.trial import Failure, Trial, require, running

_NONSENSE = ("", " ", "no such move", "\0", "9" * 5_000)
_STALE_MOVES = 6  # moves once listed that are tried again at each question
_WHOLE_SAVES = 25  # moves between saves that hold the pack and the log too
_CLONE_MOVES = 8  # how far each clone is played on


def check_ending(trial: Trial) -> None:
    """The game ends by its rules, not by the engine's cap, and its result is well formed."""
    with running(trial) as run:
        deque(run.positions(to_the_end=True), maxlen=0)
        _require_ended(run.match)


def _require_ended(match: AnyMatch) -> None:
    result = match.result
    assert result is not None
    stopped_itself = match.game.may_stall and match.moves_made < match.game.move_cap
    require(result.finished or stopped_itself, f"The game did not end. {result.summary}")
    require(result.finished or not result.winners, "An unfinished game has no winners.")
    require(set(result.winners) <= set(match.seats), f"{result.winners} are not all seats.")
    require(set(result.scores) == set(match.seats), f"{result.scores} must score every seat.")
    require(all(0 <= x <= 1 for x in result.scores.values()), "Scores must lie from 0 to 1.")
    require(_is_text(result.summary), "The result has no summary.")


def check_invariants(trial: Trial) -> None:
    """The game's named invariants, and the engine's, hold after every move."""
    with running(trial) as run:
        for match in run.positions(to_the_end=True):
            _require_invariants(match, "")


def check_whole_game(trial: Trial) -> None:
    """`check_invariants` and `check_ending` in one game."""
    with running(trial) as run:
        for match in run.positions(to_the_end=True):
            _require_invariants(match, "")
        _require_ended(run.match)


def check_moves(trial: Trial) -> None:
    """Every listed move is accepted. Others are refused with a reason, and change nothing."""
    rng, seen = Random(trial.seed), dict.fromkeys(_NONSENSE)
    with running(trial) as run:
        for match in run.positions():
            for seat in match.waiting:
                _try_listed(match, seat)
            before = facts(match)
            offered = [each for seat in match.waiting for each in match.moves(seat)]
            others = [*offered, *rng.sample(list(seen), min(len(seen), _STALE_MOVES))]
            others += [f"{each} 99" for each in offered[:2]] + [each.verb for each in offered[-2:]]
            for seat in dict.fromkeys([*match.waiting, rng.choice(match.seats)]):
                for text in sorted(set(others) - set(match.moves(seat))):
                    _require_refused(match, seat, str(text))
            require_same(before, facts(match), "A refused move changed the match.")
            seen |= dict.fromkeys(offered)


def _try_listed(match: AnyMatch, seat: str) -> None:
    moves = match.moves(seat)
    require(all(isinstance(each, Move) for each in moves), f"Make each of {moves} with move().")
    require(len(set(moves)) == len(moves), f"A move is listed twice in {moves}.")
    if window := match.interrupt(seat):
        require(window.decline in moves, f"The way to decline, {window.decline!r}, is not listed.")
    if (kind := match.asking.small_kind) and match.asking.is_small(match, seat):
        for order in kind.orders:
            require(order == "bot" or order in moves, f"The order {order!r} is not a listed move.")
    for each in moves:
        after = match.clone()
        try:
            after.play(seat, str(each))
        except Exception as error:
            raise Failure(f"{seat}'s listed move {each!r} failed: {error!r}.") from error
        _require_invariants(after, f" after {seat}'s {each!r}")


def _require_refused(match: AnyMatch, seat: str, text: str) -> None:
    try:
        match.play(seat, text)
    except IllegalMove as refusal:
        require(_is_text(str(refusal)), f"{text!r:.80} was refused with no reason.")
    except Exception as error:
        raise Failure(f"Refusing {text!r:.80} from {seat} raised {error!r:.200}.") from error
    else:
        raise Failure(f"{text!r:.80} is not listed for {seat}, but was accepted.")


def check_seed(trial: Trial) -> None:
    """The same seed and the same moves give the same game."""
    with running(trial) as run:
        twin = trial.start()
        for match in run.positions():
            if run.history:
                twin.play(*run.history[-1])
            require_same(facts(match), facts(twin), "The same seed gave another game.")
        _require_same_events(run.match, twin, "The same seed told another story.")


def check_saves(trial: Trial) -> None:
    """A twin that is saved and loaded after every move stays identical."""
    problem = "A saved and loaded twin differs."
    with running(trial) as run:
        twin, told = trial.start(), 0
        for match in run.positions():
            if run.history:
                twin.play(*run.history[-1])
            twin = _reloaded(twin, with_log=len(run.history) % _WHOLE_SAVES == 0)
            require_same(facts(match), facts(twin), problem)
            for seat in match.waiting or match.seats:
                require_same(visible_to(match, seat, told), visible_to(twin, seat, told), problem)
            told = match.log.mark.events
        _require_same_events(run.match, _reloaded(twin, with_log=True), problem)


def _reloaded(match: AnyMatch, *, with_log: bool) -> AnyMatch:
    """The pack never changes and the log only grows, so a snapshot will do after most moves."""
    if with_log:
        return load_match(match.save(), match.game)
    stored = msgspec.json.encode(match.snapshot())
    snapshot = msgspec.json.decode(stored, type=save_format.Snapshot)
    loaded = restore(match.setup(), snapshot, (), match.game)
    loaded.log = match.log
    return loaded


def check_clones(trial: Trial) -> None:
    """A clone has the same future, and playing on in it leaves the original alone."""
    rng = Random(trial.seed)
    with running(trial) as run:
        follower = run.match.clone()
        for match in run.positions():
            if run.history:
                follower.play(*run.history[-1])
                require_same(facts(match), facts(follower), "A clone went another way.")
            before, follower, diverging = facts(match), match.clone(), match.clone()
            for _ in range(_CLONE_MOVES):
                if diverging.result is None:
                    seat = rng.choice(diverging.waiting)
                    diverging.play(seat, rng.choice(diverging.moves(seat)))
            require_same(before, facts(match), "Playing in a clone changed the original.")


def check_imagined_worlds(trial: Trial) -> None:
    """What a seat is shown, and who is asked, is the same however its unknowns are resampled."""
    rng = Random(trial.seed)
    with running(trial) as run:
        told = 0
        for match in run.positions():
            before = facts(match)
            for seat in dict.fromkeys([*match.waiting[:1], rng.choice([*match.seats, None])]):
                world, who = match.imagine(seat, rng.getrandbits(64)), seat or "a spectator"
                problem = f"What {who} is shown depends on something that it cannot know."
                require_same(visible_to(match, seat, told), visible_to(world, seat, told), problem)
                if seat is not None:
                    require_same(_labels(match, seat), _labels(world, seat), problem)
                if seat is not None and seat in match.waiting:
                    problem = f"The state masked for {who} holds something that it cannot know."
                    redealt = match.redealt(seat, rng.getrandbits(64))
                    require_same(_masked(match, seat), _masked(redealt, seat), problem)
                if isinstance(step := world.step, Ask):
                    problem = f"Who is asked depends on something that {who} cannot know."
                    require_same(match.waiting, step.seats(world), problem)
                _require_invariants(world, f" in a world that {who} imagines")
            require_same(before, facts(match), "Imagining changed the match.")
            told = match.log.mark.events


def _masked(match: AnyMatch, seat: str) -> object:
    return save_format.plain(match.game.masked(match, seat))


def check_words(trial: Trial) -> None:
    """Every move, event, question, view and term has text, and rendering it changes nothing."""
    with running(trial) as run:
        for term, meaning in run.match.guide().get("terms", {}).items():
            require(_is_text(meaning), f"The term {term!r} has no explanation.")
        _require_type(run.match.guide(), run.match.game.guide_type)
        told = 0
        for match in run.positions():
            before = facts(match)
            viewers = (*match.seats, None)
            views = [match.view(seat) for seat in viewers]
            for seat, view in zip(viewers, views, strict=True):
                _require_words(match, seat, view, told)
            if match.moves_made % 5 == 0:
                for view in views:
                    _require_type(view, match.game.view_type, "prompt", "waiting")
                require_same(views, match.views(viewers), "The views differ when made together.")
            require_same(before, facts(match), "Looking at the match changed it.")
            told = match.log.mark.events
        for seat in (*run.match.seats, None):
            require(_is_text(run.match.recap(seat)), f"The recap for {seat} is empty.")


def _require_type(sent: Data, kind: type[msgspec.Struct] | None, *added: str) -> None:
    """Making a struct checks nothing, and the page's types are generated from what it declares."""
    if kind:
        text = msgspec.json.encode({key: value for key, value in sent.items() if key not in added})
        own, typed = msgspec.json.decode(text), msgspec.json.decode(text, type=kind)
        again = msgspec.json.decode(msgspec.json.encode(typed))
        require_same(own, again, f"What is sent differs from its type, {kind.__name__}.")


def _require_words(match: AnyMatch, seat: str | None, view: Data, since: int) -> None:
    require(_is_text(view["prompt"]), f"The prompt for {seat} is empty.")
    require(_is_text(match.game.view_text(view)), f"The view of {seat} has no text.")
    for event in match.events(seat, since):
        require(_is_text(event["text"]), f"The event {event['kind']!r} has no text.")
    if seat is not None:
        for each, label in _labels(match, seat).items():
            require(_is_text(label), f"The move {each!r} has no label.")
        for form in match.forms(seat):
            titles = (form.title, *(field.label for field in form.fields))
            require(all(map(_is_text, titles)), f"The form {form.name!r} lacks a title or label.")


def check_replay(trial: Trial) -> None:
    """The log alone, without the seed, gives the same game again."""
    with running(trial) as run:
        original = [_unseeded(match) for match in run.positions()]
        problem = "The replay differs from the game."
        for number, (then, again) in enumerate(zip(original, replay(run.match), strict=True)):
            require_same(then, _unseeded(again), f"{problem} After move {number},")
        _require_same_events(run.match, again, problem)


def _unseeded(match: AnyMatch) -> object:
    return facts(match) | {"seed": None, "draws": None}


_BUDGET, _SEARCH_EVERY = Budget(iterations=12), 150  # searching at every move takes minutes


def check_bots(trial: Trial) -> None:
    """A bot of every level picks a listed move, the same for the same seed, and changes nothing."""
    with running(trial) as run:
        pairs = {level: [Bot(level, trial.seed, _BUDGET) for _ in range(2)] for level in LEVELS}
        for match in run.positions():
            before = facts(match)
            for seat in match.waiting[:1]:
                for level, (bot, twin) in pairs.items():
                    if level == "hard" and match.moves_made % _SEARCH_EVERY != 20:
                        continue
                    chosen = bot.choose(match, seat)
                    require(chosen in match.moves(seat), f"The {level} bot chose {chosen!r}.")
                    problem = f"Two {level} bots with one seed disagree."
                    require_same(chosen, twin.choose(match, seat), problem)
            require_same(before, facts(match), "A bot's thinking changed the match.")


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _labels(match: AnyMatch, seat: str) -> dict[str, str]:
    return {str(each): match.label(seat, each) for each in match.moves(seat)}


def _require_invariants(match: AnyMatch, when: str) -> None:
    broken = match.broken()
    require(not broken, f"Broken invariants{when}: {'; '.join(broken)}.")


def _require_same_events(one: AnyMatch, other: AnyMatch, problem: str) -> None:
    for seat in (*one.seats, None):
        require_same(one.events(seat), other.events(seat), problem)


CHECKS = (
    check_ending,
    check_invariants,
    check_moves,
    check_seed,
    check_saves,
    check_clones,
    check_imagined_worlds,
    check_observations,
    check_words,
    check_replay,
    check_bots,
)
