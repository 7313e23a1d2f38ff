"""The view. It is the same for every seat, and hides the script and the behaviour card's back."""

from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from backroom.engine import as_key, listed
from backroom.games.angels import wording
from backroom.games.angels.board import Board
from backroom.games.angels.bots.turn import slot_for
from backroom.games.angels.content.behaviour import Side, side_to_act
from backroom.games.angels.content.campaign import Place
from backroom.games.angels.content.effects import Rule
from backroom.games.angels.content.entries import changed
from backroom.games.angels.rules import (
    actions,
    bag,
    decisions,
    figures,
    hazards,
    missions,
    muster,
    parts,
    previews,
    scenery,
    track,
    turns,
)
from backroom.games.angels.state import (
    AngelsMatch,
    Enemy,
    Figure,
    Friend,
    Hero,
    Thing,
    board_of,
    mission_number,
    mission_of,
    stage_of,
)
from backroom.games.angels.view import guide, layout, main_button, types

S = TypeVar("S", bound=Struct)


def view(m: AngelsMatch, seat: str | None) -> types.View:
    s, step = m.state, m.step
    board = board_of(m) if s.map else None
    return types.View(
        step=str(step.__struct_config__.tag) if step else "over",
        campaign=m.options.mission == "campaign",
        run=m.pack.run is not None,
        difficulty=m.pack.run.difficulty if m.pack.run else m.options.difficulty,
        results=[types.Attempt(m.pack.missions[n].name, won) for n, won in s.results],
        heroes=[_hero(m, board, hero) for hero in s.heroes.values()],
        companions=s.story.companions,
        shared=s.story.shared,
        earned=_earned(m),
        active=s.active,
        actions_left=s.actions,
        action=_action(m),
        luck=_luck(m, step) if isinstance(step, bag.Luck) else None,
        decision=_decision(m, step) if isinstance(step, decisions.Decide) else None,
        mission=_mission(m, board) if board else None,
        main=main_button.moves(m),
        setups=main_button.setups(m),
        placing=step.hero if isinstance(step, track.PlaceWound) else None,
        risky_squares=previews.risky_now(m),
    )


def _earned(m: AngelsMatch) -> dict[str, guide.CardFace]:
    """The cards that the team has earned, which the guide leaves out."""
    story = m.state.story
    keys = {*story.companions, *story.shared}
    for hero in m.state.heroes.values():
        keys.update(hero.cards, muster.own_cards(m, hero))
    keys -= guide.starting_cards(m.pack)
    return {key: guide.card_face(card) for key, card in m.pack.card.items() if key in keys}


def _hero(m: AngelsMatch, board: Board | None, x: Hero) -> types.Hero:
    s, step = m.state, m.step
    choosing = x.key == s.active and isinstance(step, turns.Act | actions.Commit)
    return types.Hero(
        *(x.key, x.name, x.seat, x.shields, x.most_shields, x.focus, x.most_focus),
        *(x.tokens, x.scars, x.ready, x.down),
        at=board.names[x.at] if board else None,
        armor=track.modifiers(m, x).armor,
        marks=[mark for key, mark in s.story.marks if key == x.key],
        track=[_slot(m, key) for key in x.track],
        hand=[_held(m, x, key, choosing=choosing) for key in x.cards if key not in x.track],
        spare=muster.spare_cards(m, x) if isinstance(step, muster.Muster) else [],
        statuses=_statuses(m, x),
    )


def _statuses(m: AngelsMatch, x: Figure) -> list[types.Status]:
    it, kinds = not isinstance(x, Hero), m.pack.status
    return [
        types.Status(kinds[key].name, x.statuses.count(key), wording.status(kinds[key], it=it))
        for key in dict.fromkeys(x.statuses)
    ]


def _slot(m: AngelsMatch, key: str) -> types.Slot | None:
    if card := m.pack.wound.get(key):
        return types.Slot(key, card.name, True, wording.damage(card))
    return types.Slot(key, m.pack.card[key].name, False) if key else None


def _held(m: AngelsMatch, hero: Hero, key: str, *, choosing: bool) -> types.Held:
    held = types.Held(key, m.pack.card[key].name, track.card_slots(m, hero, key))
    if choosing and held.slots:
        held.slot = slot_for(m, hero, key)
        held.preview = previews.card(m, hero, key, boosted=False)
        if actions.can_boost(m, hero, key):
            held.boosted = previews.card(m, hero, key, boosted=True)
    return held


def _action(m: AngelsMatch) -> types.Action | None:
    s, step = m.state, m.step
    if (action := s.action) is None or s.active is None:
        return types.Action(step.card, False) if isinstance(step, actions.Commit) else None
    hero, texts = s.heroes[s.active], previews.texts(m, action)
    return types.Action(
        action.card,
        committed=True,
        boosted=action.boosted,
        dice=[types.Die(x, [*actions.uses(parts.parts_of(m, action), x)]) for x in action.faces],
        ways=previews.ways(m) if isinstance(step, actions.Dice) else [],
        movement=action.movement,
        part=step.index if isinstance(step, parts.Walk | parts.Aim) else None,
        parts=[replace(previews.part(m, hero, action, n), text=x) for n, x in enumerate(texts)],
        led=step.hero if isinstance(step, parts.Lead) else None,
    )


def _luck(m: AngelsMatch, step: bag.Luck) -> types.Luck:
    x, alone, to_the_end = (
        m.state.things[step.thing],
        step.chances(m, 1),
        step.chances(m, step.draws),
    )
    return types.Luck(x.id, x.name, x.tokens, step.drawn, step.draws, alone, to_the_end)


def _decision(m: AngelsMatch, step: decisions.Decide) -> types.Decision:
    x = step.decision(m)
    return types.Decision(x.question, x.personal, [types.Choice(a.text, a.mark) for a in x.answers])


def _mission(m: AngelsMatch, board: Board) -> types.Mission:
    s, mission, stage, names = m.state, mission_of(m), stage_of(m), board.names
    return types.Mission(
        number=mission_number(m),
        name=mission.name,
        brief=mission.brief,
        stage=types.Stage(s.stage + 1, stage.name, stage.tip),
        goal=_goal(m, board),
        turns=s.turns,
        triggers=sorted({x.at for n, x in enumerate(stage.triggers) if n not in s.fired}),
        board=layout.board(board),
        team=[names[spot] for spot in board.find(mission.team)],
        places=[_place(m, board, x) for x in mission.places if scenery.applies(m, x)],
        enemies=[_enemy(m, board, enemy) for enemy in s.enemies.values()],
        things=[_thing(m, board, thing) for thing in s.things.values()],
        behaviour=_behaviour(m),
        bag=s.bag,
        allies=[_ally(m, board, ally) for ally in s.allies.values()],
        rules=_rules(m, stage.in_force + mission.in_force),
    )


def _goal(m: AngelsMatch, board: Board) -> types.Goal:
    """Everything that any way to meet it names is marked."""
    s, goal = m.state, stage_of(m).goal
    ids, spots = list[str](), list[int]()
    for way in goal.ways:
        foes = list(s.enemies.values())
        allies = missions.outstanding(way.escort, s.allies.values())
        ids += [x.id for x in missions.outstanding(way.open, s.things.values())]
        ids += [x.id for x in (foes if way.clear else missions.outstanding(way.defeat, foes))]
        ids += [x.id for x in allies]
        for place in filter(None, [way.reach, *(x.goes_to for x in allies)]):
            spots += figures.area(m, place)
    return types.Goal(
        goal.text,
        [*dict.fromkeys(ids)],
        [board.names[spot] for spot in dict.fromkeys(spots)],
        all(way.survive for way in goal.ways),
        [each.text for each in goal.any_of],
    )


def _rules(m: AngelsMatch, several: tuple[Rule, ...], *, it: bool = False) -> list[str]:
    return wording.rules([_located(m, x) for x in several if not x.hidden], it=it)


def _located(m: AngelsMatch, entry: S) -> S:
    """With a place's name or the squares for each mark, since no mark is on the screen."""

    def shown(each: Any) -> Any:
        at, board, places = getattr(each, "at", ""), board_of(m), mission_of(m).place
        if at not in board.marks or as_key(at) in places:
            return each
        squares = listed(board.names[spot] for spot in board.marks[at])
        return replace(each, at=next((x.name for x in places.values() if x.at == at), squares))

    return changed(entry, shown)


def _place(m: AngelsMatch, board: Board, x: Place) -> types.Place:
    squares = [board.names[at] for at in board.find(x.at)]
    return types.Place(x.name, squares, hazards.is_hazard(m.pack, x), _rules(m, x.in_force))


def _ally(m: AngelsMatch, board: Board, x: Friend) -> types.Ally:
    about = x.text, _rules(m, x.rules, it=True) + [wording.FIXED] * x.fixed, _statuses(m, x)
    return types.Ally(x.key, x.name, board.names[x.at], x.health, x.most_health, *about)


def _enemy(m: AngelsMatch, board: Board, x: Enemy) -> types.Enemy:
    kind = m.pack.enemy[x.kind]
    return types.Enemy(
        *(x.id, x.kind, x.name, x.colour, x.initiative, x.health, x.most_health, x.stunned),
        board.names[x.at],
        list(m.pack.enemy).index(x.kind),
        *(kind.shields, kind.steps, kind.range, kind.damage, kind.unblockable, kind.text),
        wording.kind(_located(m, kind) if kind.lines or kind.rules else kind),
        _statuses(m, x),
    )


def _thing(m: AngelsMatch, board: Board, x: Thing) -> types.Thing:
    beyond = None if x.beyond is None else board.names[x.beyond]
    about = x.sealed, x.tokens, x.text, _rules(m, x.rules, it=True)
    return types.Thing(x.id, x.kind, x.name, board.names[x.at], beyond, *about)


def _behaviour(m: AngelsMatch) -> types.BehaviourCard | None:
    """The side that lies face up. The other is shown only with the option `preview` (A26)."""
    s = m.state
    if not s.behaviour:
        return None
    card = m.pack.behaviour[s.behaviour]
    colours = {enemy.colour for enemy in s.enemies.values()}
    coming = side_to_act(s.side, colours)
    # With one colour on the map the card is set to it, and does not flip (A25).
    showing = coming if side_to_act(coming, colours) == coming else s.side

    def side(colour: Side) -> types.CardSide:
        known = m.options.preview or colour == showing
        lines = (x if x.for_all and not x.effects else _located(m, x) for x in card.lines(colour))
        return types.CardSide(colour, [*map(wording.line, lines)] if known else None)

    return types.BehaviourCard(card.name, side(showing), side(coming))
