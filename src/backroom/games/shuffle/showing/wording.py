"""A card's rules text, made from what it does, so that the two cannot disagree."""

from collections.abc import Iterable, Iterator

from backroom.games.shuffle.cards import (
    AT_A_RIVAL,
    COLUMNS,
    PATROL_GOON,
    Agenda,
    Bonus,
    Card,
    Change,
    Effect,
    Lasting,
    Noir,
)

KINDS = {
    "action": "Action",
    "loot": "Loot",
    "goon": "Goon",
    "reaction": "Reaction",
    "patrol": "Patrol",
}
_OCCASIONS = {"action": "an Action", "loot": "Loot", "patrol": "a Patrol", "attempt": "an attempt"}
_SUBJECTS = {
    "rival": "a rival",
    "rivals": "each rival",
    "everyone": "everyone",
    "active": "the active player",
}


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def count(n: int, noun: str) -> str:
    return f"{n} {noun}{'s' * (n != 1)}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def place(name: str) -> str:
    return f"the {name.capitalize()}" if name in COLUMNS else name.capitalize()


def percent(chance: float) -> str:
    rounded = round(100 * chance)
    if rounded in (0, 100) and 0 < chance < 1:
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"


def _scene(what: Effect | Bonus) -> str:
    column = f"{what.column.capitalize()} " if what.column else ""
    origin = f" from {what.level.capitalize()}" if what.level else ""
    return f"a {column}scene{f' {what.direction}' if what.direction else ''}{origin}"


def _deed(what: Effect) -> tuple[str, str]:
    """A verb, and the rest, in which {own} is "your" or "their"."""
    kind = (
        f"{'an' if what.kind == 'action' else 'a'} {KINDS[what.kind]} card"
        if what.kind
        else "a card"
    )
    deck = f"the top {what.top} Noir cards" if what.top else "the Noir deck"
    return {
        "draw": ("draw", count(what.count, "card")),
        "discard": ("discard", count(what.count, "card")),
        "lose_loot": ("discard", "a Loot in play" + ", which you choose" * (what.whom == "rival")),
        "new_informant": ("draw", "a new informant"),
        "new_agenda": ("swap", "{own} personal agenda for a new one"),
        "search_deck": ("take", f"{kind} from {deck}"),
        "search_discards": ("take", f"{kind} from the discards"),
        "search_informants": ("swap", "{own} informant for any in the deck"),
        "play_loot": ("put", "a Loot from {own} hand into play"),
        "patrol": ("post", "a Patrol from {own} hand, or may move one"),
        "remove_patrol": ("discard", "a posted Patrol"),
        "move_scene": ("move", f"{_scene(what)}, with no attempt"),
    }[what.do]


def effect(what: Effect) -> str:
    n, rival = what.count, _SUBJECTS.get(what.whom, "")
    whole = {
        "influence": f"the attempt, or this turn’s next, has {signed(n)} influence",
        "extra_play": f"you have {count(n, 'more play')} this turn",
        "extra_attempt": f"you may make {count(n, 'free attempt')} this turn",
        "big_shuffle": "do the Big Shuffle",
        "cancel": "cancel it",
    }
    if what.do in whole:
        return whole[what.do]
    if what.do in AT_A_RIVAL:
        text = {
            "steal_card": f"steal a random card from {rival}",
            "steal_loot": f"steal a random Loot from {rival}",
            "steal_informant": f"steal {rival}’s informant",
            "see_hand": f"look at {rival}’s hand",
            "see_agenda": f"look at {rival}’s personal agenda",
        }[what.do]
    else:
        verb, rest = _deed(what)
        text = (
            f"{rival} {verb}s {rest.format(own='their')}"
            if rival
            else f"{verb} {rest.format(own='your')}"
        )
    repeated = n > 1 and what.do not in ("draw", "discard")
    return text + (", twice" if n == 2 else f", {n} times") * repeated


def effects(several: Iterable[Effect]) -> str:
    """After the first, "a rival" is the same one."""
    told, aimed = [], False
    for each in several:
        told.append(effect(each).replace("a rival", "that rival") if aimed else effect(each))
        aimed |= each.whom == "rival"
    return "; then ".join(told)


def _standing(card: Lasting) -> Iterator[str]:
    if card.influence:
        yield f"{signed(card.influence)} influence"
    for bonus in card.bonuses:
        yield f"{signed(bonus.influence)} influence to move {_scene(bonus)}"
    for name, when in (
        ("ability", "Ability"),
        ("each_turn", "As your turn begins"),
        ("after_success", "After you succeed in an attempt"),
        ("after_failure", "After you fail an attempt"),
    ):
        if several := getattr(card, name):
            yield f"{when}: {effects(several)}"
    if card.draws:
        way = "more" if card.draws > 0 else "less"
        yield f"Your turn’s draw is {count(abs(card.draws), 'card')} {way}"
    owned = not (hasattr(card, "column") or getattr(card, "kind", "") == "patrol")
    if card.goons:
        yield f"{'Your goons' if owned else 'Goons'} have {signed(card.goons)} strength"
    if card.loot_limit:
        yield f"Your Loot limit is {signed(card.loot_limit)}"
    if card.guarded:
        yield "Nothing can be stolen from you"
    if card.no_goons:
        yield "No goons can be hired in your attempts"
    if card.no_reactions:
        yield "No Reactions can be played in your turn"


def _sentences(card: Card) -> Iterator[str]:
    if isinstance(card, Agenda):
        yield f"{card.who}, {card.what}, {card.where}"
    elif isinstance(card, Change):
        if not card.shuffles:
            yield f"{signed(card.modifier)} influence"
        if card.effects:
            yield effects(card.effects) + ", and the attempt is over" * card.shuffles
    elif isinstance(card, Noir):
        yield from _noir(card)
    elif isinstance(card, Lasting):
        yield from _standing(card)


def _noir(card: Noir) -> Iterator[str]:
    if card.kind == "goon":
        yield f"±{card.strength} influence"
    if card.kind == "reaction":
        occasions = listed((_OCCASIONS[x] for x in card.against), "or")
        yield f"Against {occasions}: {effects(card.effects)}"
    elif card.effects:
        yield ("When your attempt crosses it: " if card.kind == "patrol" else "") + effects(
            card.effects
        )
    if card.strength >= PATROL_GOON:
        yield "After the result, you may post or move a Patrol"
    yield from _standing(card)
    if card.spent:
        yield "Discard it once used"


def text(card: Card) -> str:
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in _sentences(card)) or "No effect."
