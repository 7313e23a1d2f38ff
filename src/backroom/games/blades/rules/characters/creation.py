"""Making a scoundrel by the book: a playbook, seven dots, an ability, a friend, a rival, a vice."""

from collections import Counter
from typing import NamedTuple

from backroom.engine import IllegalMove, as_key, did_you_mean, listed, plural
from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.content.playbooks import Playbook
from backroom.games.blades.content.score import Score
from backroom.games.blades.content.sheets import MOST_ENTRIES, TRACKS, Sheet

MOST_AT_FIRST = 2  # dots in one action
DOTS_AT_FIRST = 7


class Choices(NamedTuple):
    """Actions go by name. `primary` and `secondary` are for a playbook that brings no dots."""

    playbook: str
    primary: str | None
    secondary: str | None
    heritage: str
    heritage_dot: str
    background: str
    background_dot: str
    third_dot: str
    fourth_dot: str
    ability: str | None
    friend: str
    rival: str
    vice: str
    purveyor: str
    name: str
    alias: str | None
    look: str | None


def made(pack: Score, chosen: Choices) -> Sheet:
    """Raises `IllegalMove`, with the step that the choices break (PC2, PC3)."""
    playbook = pack.playbook_by_key.get(as_key(chosen.playbook), Playbook(chosen.playbook))
    if as_key(chosen.friend) == as_key(chosen.rival):
        raise IllegalMove(f"{chosen.friend} cannot be both your close friend and your rival.")
    return Sheet(
        name=chosen.name,
        alias=chosen.alias,
        look=chosen.look,
        playbook=playbook.name,
        heritage=chosen.heritage,
        background=chosen.background,
        actions=_dots(pack, playbook, chosen),
        abilities=(_ability(playbook, chosen.ability),),
        friends=(chosen.friend,),
        rivals=(chosen.rival,),
        vice=chosen.vice,
        purveyor=chosen.purveyor,
        fine_items=tuple(item.name for item in playbook.items if item.fine)[:MOST_ENTRIES],
    )


def extras(pack: Score, sheet: Sheet) -> list[str]:
    """What a sheet has that one made by the book would not, each in a few words (PC20)."""
    playbook = pack.playbook_by_key.get(as_key(sheet.playbook or ""))
    usual = {as_key(item.name) for item in playbook.items} if playbook else set()
    dots, best = sum(sheet.actions.values()), max(sheet.actions.values(), default=0)
    xp = sum(getattr(sheet.xp, track) for track in TRACKS)
    homemade = sum(bool(each.grants) for each in sheet.abilities)
    items = len(sheet.items) + sum(as_key(name) not in usual for name in sheet.fine_items)
    found = (
        (dots > DOTS_AT_FIRST, f"{dots} action dots"),
        (best > MOST_AT_FIRST, f"a rating of {best}"),
        (len(sheet.abilities) > 1, f"{len(sheet.abilities)} special abilities"),
        (homemade, f"their own rules for {plural(homemade, 'ability', 'abilities')}"),
        (items, f"{plural(items, 'item')} of their own"),
        (sheet.coin, f"{sheet.coin} coin"),
        (sheet.stash, f"{sheet.stash} stash"),
        (xp, f"{xp} XP"),
        (sheet.advances, f"{plural(len(sheet.advances), 'advance')} to take"),
        (sheet.stress_boxes, f"a stress track of {sheet.stress_boxes}"),
        (sheet.trauma_boxes, f"a trauma track of {sheet.trauma_boxes}"),
    )
    return [text for has, text in found if has]


def starting_dots(pack: Score, playbook: Playbook) -> dict[str, int]:
    """By key. A pack with actions of its own may lack those of a playbook that it inherits."""
    dots = {as_key(name): n for name, n in playbook.actions.items() if n}
    return dots if dots.keys() <= pack.action_by_key.keys() else {}


def _dots(pack: Score, playbook: Playbook, chosen: Choices) -> dict[str, int]:
    dots = Counter(starting_dots(pack, playbook))
    if dots and (chosen.primary or chosen.secondary):
        raise IllegalMove(f"{playbook.name} brings its own three dots. Leave its actions empty.")
    if not dots:
        if not (chosen.primary and chosen.secondary):
            known = f" Or choose {listed([x.name for x in pack.playbooks], 'or')}."
            raise IllegalMove(
                f"The table does not know the dots of {playbook.name}. Name its main action, "
                f"which has two, and its second, which has one.{known * bool(pack.playbooks)}"
            )
        dots.update(_key(pack, x) for x in (chosen.primary, chosen.primary, chosen.secondary))
    own = (chosen.heritage_dot, chosen.background_dot, chosen.third_dot, chosen.fourth_dot)
    dots.update(_key(pack, name) for name in own)
    for key, rating in dots.items():
        if rating > MOST_AT_FIRST:
            raise IllegalMove(
                f"{pack.action_by_key[key].name} would have {rating} dots, counting the "
                f"playbook’s. A new scoundrel has {MOST_AT_FIRST} at most in any action."
            )
    return dict(dots)


def _key(pack: Score, action: str) -> str:
    if as_key(action) not in pack.action_by_key:
        raise IllegalMove(did_you_mean("action", action, [each.name for each in pack.actions]))
    return as_key(action)


def _ability(playbook: Playbook, name: str | None) -> Ability:
    names = [each.name for each in playbook.abilities]
    if not names:
        if name is None:
            raise IllegalMove(f"The table knows no abilities of {playbook.name}. Name your first.")
        return Ability(name)
    for each in names:
        if name is None or as_key(each) == as_key(name):
            return Ability(each)
    raise IllegalMove(f"A new {playbook.name} begins with one of these: {listed(names, 'or')}.")
