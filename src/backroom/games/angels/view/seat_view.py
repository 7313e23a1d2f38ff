"""The view. It is the same for every seat, and hides the script and the behaviour card's back."""

from backroom.engine import Data
from backroom.games.angels.board import Board
from backroom.games.angels.content.behaviour import Side, side_to_act
from backroom.games.angels.content.cards import HAND_LIMIT
from backroom.games.angels.rules import (
    actions,
    bag,
    decisions,
    missions,
    muster,
    parts,
    track,
    turns,
)
from backroom.games.angels.state import (
    AngelsMatch,
    Enemy,
    Hero,
    Thing,
    board_of,
    mission_of,
    stage_of,
)
from backroom.games.angels.view import guide, layout, previews, wording


def view(m: AngelsMatch, seat: str | None) -> Data:
    s, step = m.state, m.step
    board = board_of(m) if s.map else None
    return {
        "step": step.__struct_config__.tag if step else "over",
        "campaign": m.options.mission == "campaign",
        "results": [{"mission": m.pack.missions[n].name, "won": won} for n, won in s.results],
        "heroes": [_hero(m, board, hero) for hero in s.heroes.values()],
        "companions": s.story.companions,
        "shared": s.story.shared,
        "earned": _earned(m),
        "hand_limit": HAND_LIMIT,
        "active": s.active,
        "actions_left": s.actions,
        "action": _action(m),
        "luck": previews.luck(m, step) if isinstance(step, bag.Luck) else None,
        "decision": _decision(m, step) if isinstance(step, decisions.Decide) else None,
        "mission": _mission(m, board) if board else None,
    }


def _earned(m: AngelsMatch) -> Data:
    """The cards that the team has earned, which the guide leaves out."""
    story = m.state.story
    keys = {*story.companions, *story.shared}
    for hero in m.state.heroes.values():
        keys.update(hero.cards, muster.own_cards(m, hero))
    keys -= guide.starting_cards(m.pack)
    return {key: guide.card_face(card) for key, card in m.pack.card.items() if key in keys}


def _hero(m: AngelsMatch, board: Board | None, hero: Hero) -> Data:
    s, step = m.state, m.step
    choosing = hero.key == s.active and isinstance(step, turns.Act | actions.Commit)
    return {
        "key": hero.key,
        "name": hero.name,
        "seat": hero.seat,
        "at": board.names[hero.at] if board else None,
        "shields": hero.shields,
        "most_shields": hero.most_shields,
        "focus": hero.focus,
        "most_focus": hero.most_focus,
        "tokens": hero.tokens,
        "marks": [mark for key, mark in s.story.marks if key == hero.key],
        "scars": hero.scars,
        "ready": hero.ready,
        "down": hero.down,
        "track": [_slot(m, key) for key in hero.track],
        "hand": [
            _card(m, hero, key, choosing=choosing) for key in hero.cards if key not in hero.track
        ],
        "spare": muster.spare_cards(m, hero) if isinstance(step, muster.Muster) else [],
    }


def _slot(m: AngelsMatch, key: str) -> Data | None:
    if key in m.pack.wound:
        card = m.pack.wound[key]
        return {
            "key": key,
            "name": card.name,
            "damage": True,
            "text": wording.modifiers(card.drawback),
        }
    return {"key": key, "name": m.pack.card[key].name, "damage": False} if key else None


def _card(m: AngelsMatch, hero: Hero, key: str, *, choosing: bool) -> Data:
    """With one slot and no boost, `play` is the whole move. Otherwise `slot` must follow it."""
    slots = track.free_slots(hero, m.pack.card[key].cooldown)
    shown: Data = {
        "key": key,
        "name": m.pack.card[key].name,
        "slots": slots,
        "preview": None,
        "boosted": None,
    }
    if choosing and slots:
        shown["preview"] = previews.card(m, hero, key, boosted=False)
        if actions.can_boost(m, hero, key):
            shown["boosted"] = previews.card(m, hero, key, boosted=True)
    return shown


def _action(m: AngelsMatch) -> Data | None:
    s, step = m.state, m.step
    if (action := s.action) is None or s.active is None:
        return {"card": step.card, "committed": False} if isinstance(step, actions.Commit) else None
    hero = s.heroes[s.active]
    return {
        "card": action.card,
        "committed": True,
        "boosted": action.boosted,
        "dice": [{"face": x, "uses": actions.uses(m, action, x)} for x in action.faces],
        "ways": previews.ways(m) if isinstance(step, actions.Dice) else [],
        "movement": action.movement,
        "part": step.index if isinstance(step, parts.Walk | parts.Aim) else None,
        "parts": [
            {"text": text, **previews.part(m, hero, action, n)}
            for n, text in enumerate(previews.texts(m, action))
        ],
        "led": step.hero if isinstance(step, parts.Lead) else None,
    }


def _decision(m: AngelsMatch, step: decisions.Decide) -> Data:
    decision = step.decision(m)
    return {
        "question": decision.question,
        "personal": decision.personal,
        "answers": [{"text": each.text, "mark": each.mark} for each in decision.answers],
    }


def _mission(m: AngelsMatch, board: Board) -> Data:
    s, mission, stage, names = m.state, mission_of(m), stage_of(m), board.names
    goal = stage.goal
    wanted = [x.id for x in missions.outstanding(goal.open, s.things.values())]
    wanted += [x.id for x in missions.outstanding(goal.defeat, s.enemies.values())]
    return {
        "number": s.mission + 1,
        "name": mission.name,
        "brief": mission.brief,
        "stage": {"number": s.stage + 1, "name": stage.name, "tip": stage.tip},
        "goal": {
            "text": goal.text,
            "ids": list(s.enemies) if goal.clear else wanted,
            "squares": [names[x] for x in missions.place_of(m, goal.reach)] if goal.reach else [],
            "survive": goal.survive,
        },
        "turns": s.turns,
        "triggers": sorted({x.at for n, x in enumerate(stage.triggers) if n not in s.fired}),
        "board": layout.board(board),
        "team": [names[spot] for spot in board.find(mission.team)],
        "places": [
            {"name": x.name, "squares": [names[spot] for spot in board.find(x.at)]}
            for x in mission.places
        ],
        "enemies": [_enemy(m, board, enemy) for enemy in s.enemies.values()],
        "things": [_thing(board, thing) for thing in s.things.values()],
        "behaviour": _behaviour(m),
        "bag": s.bag,
    }


def _enemy(m: AngelsMatch, board: Board, enemy: Enemy) -> Data:
    kind = m.pack.enemy[enemy.kind]
    return {
        "id": enemy.id,
        "kind": enemy.kind,
        "look": list(m.pack.enemy).index(enemy.kind),
        "name": enemy.name,
        "colour": enemy.colour,
        "initiative": enemy.initiative,
        "at": board.names[enemy.at],
        "health": enemy.health,
        "most_health": enemy.most_health,
        "stunned": enemy.stunned,
        "shields": kind.shields,
        "steps": kind.steps,
        "range": kind.range,
        "damage": kind.damage,
        "unblockable": kind.unblockable,
        "text": kind.text,
    }


def _thing(board: Board, thing: Thing) -> Data:
    return {
        "id": thing.id,
        "kind": thing.kind,
        "name": thing.name,
        "at": board.names[thing.at],
        "beyond": None if thing.beyond is None else board.names[thing.beyond],
        "sealed": thing.sealed,
        "tokens": thing.tokens,
        "text": thing.text,
    }


def _behaviour(m: AngelsMatch) -> Data | None:
    """The side that lies face up. The other is shown only with the option `preview` (A26)."""
    s = m.state
    if not s.behaviour:
        return None
    card = m.pack.behaviour[s.behaviour]
    colours = {enemy.colour for enemy in s.enemies.values()}
    coming = side_to_act(s.side, colours)
    # With one colour on the map the card is set to it, and does not flip (A25).
    showing = coming if side_to_act(coming, colours) == coming else s.side

    def side(colour: Side) -> Data:
        return {"side": colour, "lines": [wording.line(each) for each in card.lines(colour)]}

    known = m.options.preview or coming == showing
    return {
        "name": card.name,
        "showing": side(showing),
        "next": side(coming) if known else {"side": coming, "lines": None},
    }
