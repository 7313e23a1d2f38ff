"""Taking an advance: an action dot or a special ability. It waits on the sheet until then."""

from typing import Any, ClassVar

from msgspec.structs import replace

from backroom.engine import Ask, Move, Step, as_key, move
from backroom.games.blades import words
from backroom.games.blades.content.abilities import Ability, Track
from backroom.games.blades.content.sheets import MOST_ABILITIES, MOST_DOTS, MOST_GRANTED, Sheet
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.characters import careers
from backroom.games.blades.rules.characters.together import GO_ON, go_on, go_on_label, with_gm
from backroom.games.blades.state import GM, BladesMatch, name_of

LATER = move("later")
USUAL_CAP = 3  # on an action's dots, without mastery


def cap(m: BladesMatch, seat: str) -> int:
    return MOST_DOTS if abilities.held(m, seat, "mastery") else USUAL_CAP


def moves(m: BladesMatch, seat: str) -> list[Move]:
    """Every way to take an advance that the seat's scoundrel has earned."""
    if not _can_advance(m, seat):
        return []
    sheet = m.state.sheets[seat]
    found = [move("granted-dot", key) for key in _granted_dots(m, seat)]
    if sheet.advances:
        most = cap(m, seat)
        found += [
            move("dot", key)
            for key, action in m.pack.action_by_key.items()
            if action.attribute in sheet.advances and sheet.actions.get(key, 0) < most
        ]
    if "playbook" in sheet.advances and len(sheet.abilities) < MOST_ABILITIES:
        found += [move("learn", key) for key in learnable(m, sheet)]
    return found


def waiting(m: BladesMatch, seat: str) -> int:
    """How many advances and granted dots the scoundrel has yet to take."""
    if not _can_advance(m, seat):
        return 0
    granted = {held.key for held in _granted_dots(m, seat).values()}
    return len(m.state.sheets[seat].advances) + len(granted)


def _can_advance(m: BladesMatch, seat: str) -> bool:
    return careers.tracked(m, seat) and m.state.sheets[seat].fate in ("active", "away")


def learnable(m: BladesMatch, sheet: Sheet) -> dict[str, tuple[str, Ability]]:
    """By key, each with its playbook's name: their own first, and then the others' (PC15)."""
    own, known = careers.playbook_of(m, sheet), {as_key(each.name) for each in sheet.abilities}
    found: dict[str, tuple[str, Ability]] = {}
    for playbook in sorted(m.pack.playbooks, key=lambda each: each is not own):
        for ability in playbook.abilities:
            if (key := as_key(ability.name)) not in known:
                found.setdefault(key, (playbook.name, ability))
    return found


def _granted_dots(m: BladesMatch, seat: str) -> dict[str, abilities.Held]:
    """By action, the grant that would give it a dot. That never raises one past 3."""
    sheet = m.state.sheets[seat]
    found: dict[str, abilities.Held] = {}
    for held in abilities.held(m, seat, "action-dot"):
        if sheet.dots_granted.count(held.key) < held.grant.amount:
            allowed = [as_key(each) for each in held.grant.actions] or m.pack.action_by_key
            for key in allowed:
                if key in m.pack.action_by_key and sheet.actions.get(key, 0) < USUAL_CAP:
                    found.setdefault(key, held)
    return found if len(sheet.dots_granted) < MOST_GRANTED else {}


def take(m: BladesMatch, seat: str, move: Move) -> None:
    """One of `moves`."""
    sheet, key = m.state.sheets[seat], move.args[0]
    if move.verb == "learn":
        learn(m, seat, Ability(learnable(m, sheet)[key][1].name))
        return
    action, dots, source = m.pack.action_by_key[key], sheet.actions.get(key, 0) + 1, None
    if move.verb == "dot":
        sheet = _spent(sheet, action.attribute)
    else:
        held = _granted_dots(m, seat)[key]
        sheet, source = replace(sheet, dots_granted=(*sheet.dots_granted, held.key)), held.source
    m.state.sheets[seat] = replace(sheet, actions=sheet.actions | {key: dots})
    m.tell("advance", seat=seat, who=sheet.name, name=action.name, dots=dots, source=source)


def learn(m: BladesMatch, seat: str, ability: Ability) -> None:
    """Spend a playbook advance."""
    sheet = _spent(m.state.sheets[seat], "playbook")
    m.state.sheets[seat] = replace(sheet, abilities=(*sheet.abilities, ability))
    m.tell("advance", seat=seat, who=sheet.name, name=ability.name, dots=None, source=None)


def _spent(sheet: Sheet, track: Track) -> Sheet:
    at = sheet.advances.index(track)
    return replace(sheet, advances=sheet.advances[:at] + sheet.advances[at + 1 :])


def label(m: BladesMatch, seat: str, move: Move) -> str:
    sheet, key = m.state.sheets[seat], move.args[0]
    if move.verb == "learn":
        playbook, ability = learnable(m, sheet)[key]
        return f"Learn {ability.name} ({playbook})"
    raised = f"Raise {m.pack.action_by_key[key].name} to {sheet.actions.get(key, 0) + 1}"
    return raised if move.verb == "dot" else f"{raised} ({_granted_dots(m, seat)[key].source})"


def why_not(m: BladesMatch, seat: str, text: str) -> str | None:
    sheet, (verb, _, key) = m.state.sheets[seat], text.partition(" ")
    if verb == "dot" and (action := m.pack.action_by_key.get(key)):
        if action.attribute not in sheet.advances:
            return f"{action.name} needs an advance in {action.attribute.capitalize()}."
        beyond = " until the crew has mastery" * (cap(m, seat) < MOST_DOTS)
        return f"An action stops at {cap(m, seat)} dots{beyond}."
    if verb == "learn":
        if "playbook" not in sheet.advances:
            return "A special ability needs an advance in the playbook."
        return f"That is not an ability that {sheet.name} has yet to learn."
    return None


class Advancing(Ask[BladesMatch], frozen=True, tag="advancing"):
    of_taste: ClassVar[bool] = True

    later: tuple[str, ...] = ()
    only_granted: bool = False

    def seats(self, m: BladesMatch) -> tuple[str, ...]:
        earned = [x for x in m.state.seats if x not in self.later and moves(m, x)]
        return with_gm(m, [x for x in earned if not self.only_granted or _granted_dots(m, x)])

    def moves(self, m: BladesMatch, seat: str) -> list[Move]:
        return [GO_ON] if seat == GM else [*moves(m, seat), LATER]

    def play(self, m: BladesMatch, seat: str, move: Move) -> None:
        if seat == GM:
            go_on(m, self)
        elif move == LATER:
            m.push(replace(self, later=(*self.later, seat)))
        else:
            take(m, seat, move)
            m.push(self)

    def continues(self, earlier: Step[Any]) -> bool:
        return isinstance(earlier, Advancing)

    def prompt(self, m: BladesMatch, seat: str) -> str:
        if seat == GM:
            return self.waiting_prompt(m)
        if granted := _granted_dots(m, seat):
            source = next(iter(granted.values())).source
            return f"{source} gives {name_of(m, seat)} an action dot. Where does it go?"
        return f"{name_of(m, seat)} has earned an advance. What have they learned?"

    waiting_prompt = words.waiting_to("take an advance")

    def label(self, m: BladesMatch, seat: str, move: Move) -> str:
        if seat == GM:
            return go_on_label(m)
        return "Keep it for later" if move == LATER else label(m, seat, move)

    def why_not(self, m: BladesMatch, seat: str, text: str) -> str | None:
        return None if seat == GM else why_not(m, seat, text)
