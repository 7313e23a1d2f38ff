"""What a seat may see. Only the GM's view is given anything from `State.secrets`."""

from collections.abc import Sequence
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from backroom.engine import Step, as_key
from backroom.games.blades import words
from backroom.games.blades.content.score import Obstacle
from backroom.games.blades.content.sheets import ATTRIBUTES
from backroom.games.blades.dice import EFFECT_LEVELS
from backroom.games.blades.rules import (
    approaches,
    bookkeeping,
    danger,
    endings,
    group,
    information,
    penalties,
    pools,
    scores,
    setbacks,
    teamwork,
)
from backroom.games.blades.rules.prepare import Prepare
from backroom.games.blades.state import GM, GOAL, BladesMatch, Clock, Purpose, call_of, obstacle_of
from backroom.games.blades.state.campaign import score_of
from backroom.games.blades.view import answers, rolls, rule_lines, suggestion, types
from backroom.games.blades.view.campaign import seat_view as campaign
from backroom.games.blades.view.characters import seat_view as characters
from backroom.games.blades.view.crew import seat_view as crew
from backroom.games.blades.view.desk import seat_view as desk
from backroom.games.blades.view.downtime import seat_view as downtime
from backroom.games.blades.view.job import seat_view as job


def view(m: BladesMatch, seat: str | None) -> types.View:
    return views(m, [seat])[0]


def views(m: BladesMatch, seats: Sequence[str | None]) -> list[types.View]:
    public = _public(m)
    return [_own(m, seat, public) if seat else public for seat in seats]


def _own(m: BladesMatch, seat: str, public: types.View) -> types.View:
    move = suggestion.suggested(m, seat)
    if seat == GM:
        kept, at_desk = m.state.secrets, desk.secrets(m) if m.options.srd else UNSET
        secrets = types.Secrets(_clocks(kept.clocks), kept.notes, at_desk)
        return replace(public, secrets=secrets, suggested=move and str(move))
    return replace(public, suggested=move and str(move), routine=suggestion.routine(m, seat, move))


def _public(m: BladesMatch) -> types.View:
    s, options = m.state, m.options
    about = in_question(m)
    faced = danger.pending(about)
    careers = characters.view(m) if options.srd else None
    return types.View(
        edition=options.edition,
        gm=options.gm,
        stage=str(m.step.__struct_config__.tag) if m.step else "over",
        stress_boxes=options.stress_boxes,
        most_traumas=options.traumas,
        scores_ended=s.scores_ended,
        crew=[_scoundrel(m, each) for each in s.seats if each in s.sheets],
        clocks=_clocks(s.clocks),
        hired=s.hired,
        setup=s.setup,
        opening=s.opening,
        locks=[words.lock(m, lock) for lock in s.locks],
        bargains=[types.Bargain(n, x.name, words.price(m, x)) for n, x in enumerate(s.bargains, 1)],
        attempt=_attempt(m),
        roll=rolls.roll(m, about) if isinstance(about, Prepare) else None,
        thrown=rolls.thrown(m),
        blow=rolls.blow(m, faced) if faced else None,
        price=about.stress if isinstance(about, danger.Price) else None,
        score=None if options.gm else _score(m),
        answers=answers.owed(m) if options.gm else [],
        characters=careers,
        crew_sheet=crew.view(m) if options.srd else None,
        job=job.view(m) if options.srd else None,
        downtime=downtime.view(m) if options.srd else None,
        desk=desk.view(m) if options.srd else None,
        campaign=campaign.view(m) if options.srd else None,
    )


def in_question(m: BladesMatch) -> Step[Any] | None:
    """The roll or blow at issue, which lies just beneath a question to a teammate."""
    aside = isinstance(
        m.step, teamwork.Favour | teamwork.Rally | teamwork.WhomToHelp | danger.Shield
    )
    return m.stack[-2] if aside else m.step


def _clocks(clocks: dict[str, Clock]) -> list[types.Clock]:
    return [types.Clock(x.ticks, x.segments, key, x.name, x.danger) for key, x in clocks.items()]


def _scoundrel(m: BladesMatch, seat: str) -> types.Scoundrel:
    s, srd, pack = m.state, m.options.srd, m.pack
    sheet = s.sheets[seat]
    effects = [] if srd else pack.effect_by_key.items()
    return types.Scoundrel(
        seat=seat,
        sheet=sheet,
        status=words.status(s, seat),
        pressed=seat in s.pressed,
        actions=[(x.name, sheet.actions.get(key, 0)) for key, x in pack.action_by_key.items()],
        effects=[(x.name, sheet.effects.get(key, 0)) for key, x in effects],
        attributes={each: pack.rating(sheet, each) for each in ATTRIBUTES} if srd else {},
        harm=[
            types.MarkedHarm(
                name=harm.name,
                level=harm.level,
                text=words.harm(harm, srd=srd, eased=penalties.eased(m, seat)),
                clock=None if srd else types.Dial(harm.recovery, harm.segments),
            )
            for harm in sheet.harm
        ],
        healing=types.Dial(sheet.healing, bookkeeping.healing_segments(m, seat)) if srd else None,
    )


def _attempt(m: BladesMatch) -> types.Attempt | None:
    if (attempt := m.state.attempt) is None:
        return None
    outcome = None
    if (result := attempt.result) is not None:
        texts = words.outcomes(attempt.position, srd=m.options.srd)
        outcome = types.Outcome(attempt.position, words.RESULTS[result], texts[result])
    return types.Attempt(
        seat=attempt.seat,
        purpose=attempt.purpose,
        action=_action_name(m, attempt.action),
        goal=attempt.goal,
        retry=attempt.rolled and attempt.fixed is not None,
        clock=attempt.call.clock if attempt.call else None,
        result=outcome,
    )


def _action_name(m: BladesMatch, action: str) -> str:
    return m.pack.action_by_key[as_key(action)].name


def _score(m: BladesMatch) -> types.Score:
    s = m.state
    place = score_of(m).places.get(s.place or "")
    return types.Score(
        name=(m.pack.campaign.name or "") if _founding(m) else score_of(m).name,
        route=[types.Passed(*each) for each in s.route],
        hardened=scores.hardened(m),
        obstacle=_obstacle(m, place) if isinstance(place, Obstacle) and not m.result else None,
        ways=_ways(m) if isinstance(m.step, scores.Fork) else [],
        ending=endings.reached(m),
    )


def _founding(m: BladesMatch) -> bool:
    return m.options.series and m.state.progress.at is None


def _ways(m: BladesMatch) -> list[types.Way]:
    ahead = enumerate((score_of(m).places[as_key(name)] for name in obstacle_of(m).next), 1)
    return [types.Way(n, x.name, x.hint if isinstance(x, Obstacle) else None) for n, x in ahead]


def _obstacle(m: BladesMatch, obstacle: Obstacle) -> types.Obstacle:
    s, levels = m.state, dict(m.state.answers)
    return types.Obstacle(
        name=obstacle.name,
        scene=obstacle.scene,
        clock=GOAL,
        last_chance=setbacks.last_chance(m),
        setback=setbacks.effects(m, s.setback) if s.setback else None,
        failing=setbacks.cost(m),
        approaches=[
            types.Approach(
                number=n,
                name=each.name,
                action=_action_name(m, each.action),
                prospects=_prospects(m, "act", n),
                secret=each.secret,
                locked=s.locked(GOAL, as_key(each.action)),
                rules=rule_lines.of_way(m, n, question=False),
            )
            for n, each in approaches.known_approaches(m)
        ],
        questions=[
            types.Question(
                number=n,
                name=each.name,
                action=_action_name(m, each.action),
                prospects=_prospects(m, "gather", n),
                answer=information.answer_text(m, n, levels[n]) if n in levels else None,
                level=words.grade(levels[n], srd=m.options.srd) if n in levels else None,
                rules=rule_lines.of_way(m, n, question=True),
            )
            for n, each in enumerate(obstacle.questions, 1)
        ],
        rules=rule_lines.at_obstacle(m),
    )


def _prospects(m: BladesMatch, purpose: Purpose, number: int) -> dict[str, types.Prospect]:
    choosing = m.state.crew() if isinstance(m.step, scores.Turn) else []
    return {seat: prospect(m, seat, purpose, number) for seat in choosing}


def prospect(m: BladesMatch, seat: str, purpose: Purpose, number: int) -> types.Prospect:
    world, nothing = approaches.foreseen(m, seat, purpose, number), pools.Extras()
    call, srd = call_of(world), m.options.srd
    parts = pools.action_pool(world, nothing)
    if call.danger is None:
        if not srd:
            parts = pools.effect_pool(world, seat, call.edge, nothing)
        return types.Prospect(parts, pools.total(parts), "safe")
    position, dice = pools.position(world, nothing), pools.total(parts)
    return types.Prospect(
        pool=parts,
        dice=dice,
        position=position,
        success=float(rolls.success(m, position, group.chances(world, nothing))),
        danger=rolls.threat(world, position),
        level=EFFECT_LEVELS[pools.level(world, nothing)] if srd else None,
        effect=None if srd else rolls.effect_ahead(world),
    )
