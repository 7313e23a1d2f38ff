"""The view. It is the same for every seat, and hides the script and the behaviour card's back."""

from msgspec.structs import replace

from backroom.games.angels import wording
from backroom.games.angels.board import Board
from backroom.games.angels.bots.turn import slot_for
from backroom.games.angels.content.behaviour import Side, side_to_act
from backroom.games.angels.rules import (
    actions,
    bag,
    decisions,
    figures,
    missions,
    muster,
    parts,
    previews,
    track,
    turns,
)
from backroom.games.angels.state import (
    AngelsMatch,
    Enemy,
    Hero,
    Thing,
    board_of,
    mission_number,
    mission_of,
    stage_of,
)
from backroom.games.angels.view import guide, layout, main_button, types


def view(m: AngelsMatch, seat: str | None) -> types.View:
    s, step = m.state, m.step
    board = board_of(m) if s.map else None
    return types.View(
        step=str(step.__struct_config__.tag) if step else "over",
        campaign=m.options.mission == "campaign",
        run=m.pack.run is not None,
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
    )


def _slot(m: AngelsMatch, key: str) -> types.Slot | None:
    if card := m.pack.wound.get(key):
        return types.Slot(key, card.name, True, wording.modifiers(card.drawback))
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
    goal = stage.goal
    wanted = [x.id for x in missions.outstanding(goal.open, s.things.values())]
    wanted += [x.id for x in missions.outstanding(goal.defeat, s.enemies.values())]
    squares = [names[x] for x in figures.area(m, goal.reach)] if goal.reach else []
    return types.Mission(
        number=mission_number(m),
        name=mission.name,
        brief=mission.brief,
        stage=types.Stage(s.stage + 1, stage.name, stage.tip),
        goal=types.Goal(
            goal.text, list(s.enemies) if goal.clear else wanted, squares, goal.survive
        ),
        turns=s.turns,
        triggers=sorted({x.at for n, x in enumerate(stage.triggers) if n not in s.fired}),
        board=layout.board(board),
        team=[names[spot] for spot in board.find(mission.team)],
        places=[
            types.Place(x.name, [names[at] for at in board.find(x.at)]) for x in mission.places
        ],
        enemies=[_enemy(m, board, enemy) for enemy in s.enemies.values()],
        things=[_thing(board, thing) for thing in s.things.values()],
        behaviour=_behaviour(m),
        bag=s.bag,
    )


def _enemy(m: AngelsMatch, board: Board, x: Enemy) -> types.Enemy:
    kind = m.pack.enemy[x.kind]
    return types.Enemy(
        *(x.id, x.kind, x.name, x.colour, x.initiative, x.health, x.most_health, x.stunned),
        board.names[x.at],
        list(m.pack.enemy).index(x.kind),
        *(kind.shields, kind.steps, kind.range, kind.damage, kind.unblockable, kind.text),
    )


def _thing(board: Board, x: Thing) -> types.Thing:
    beyond = None if x.beyond is None else board.names[x.beyond]
    return types.Thing(x.id, x.kind, x.name, board.names[x.at], beyond, x.sealed, x.tokens, x.text)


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
        return types.CardSide(colour, [*map(wording.line, card.lines(colour))] if known else None)

    return types.BehaviourCard(card.name, side(showing), side(coming))
