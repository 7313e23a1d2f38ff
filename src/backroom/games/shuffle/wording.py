"""Phrases that the steps and views share. A card's text is made from what the card does."""

from collections.abc import Iterable, Iterator

from backroom.engine import SHARED_BUDGET, as_sentence, estimate_bytes, listed, plural
from backroom.games.shuffle.content.cards import (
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
    Scene,
)

LEAVE_IT = "Leave it"  # the label of `nothing`
KINDS = {
    "action": "Action",
    "loot": "Loot",
    "goon": "Goon",
    "reaction": "Reaction",
    "patrol": "Patrol",
}
_A_KIND = {kind: f"{'an' if kind == 'action' else 'a'} {name} card" for kind, name in KINDS.items()}
_OCCASIONS = {"action": "an Action", "loot": "Loot", "patrol": "a Patrol", "attempt": "an attempt"}
_SUBJECTS = {
    "rival": "a rival",
    "rivals": "each rival",
    "everyone": "everyone",
    "active": "the active player",
}


def against(total: int, difficulty: int) -> str:
    return f"{total} against {difficulty}".replace("-", "−")


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def place(name: str) -> str:
    return f"the {name.capitalize()}" if name in COLUMNS else name.capitalize()


def _scene(what: Effect | Bonus) -> str:
    column = f"{what.column.capitalize()} " if what.column else ""
    origin = f" from {what.level.capitalize()}" if what.level else ""
    return f"a {column}scene{f' {what.direction}' if what.direction else ''}{origin}"


def _deed(what: Effect) -> tuple[str, str]:
    """A verb, and the rest, in which {own} is "your" or "their"."""
    kind = _A_KIND[what.kind] if what.kind else "any card"
    top = "the top Noir card" if what.top == 1 else f"the top {what.top} Noir cards"
    return {
        "draw": ("draw", plural(what.count, "card")),
        "discard": ("discard", plural(what.count, "card")),
        "lose_loot": (
            "lose",
            "a Loot of " + ("your" if what.whom == "rival" else "{own}") + " choice",
        ),
        "new_informant": ("swap", "{own} informant for a new one"),
        "new_agenda": ("swap", "{own} personal agenda for a new one"),
        "search_deck": ("search", f"{top if what.top else 'the Noir deck'} for {kind}"),
        "search_discards": ("search", f"the discards for {kind}"),
        "search_informants": ("may", "swap {own} informant for any in the deck"),
        "play_loot": ("may", "put a Loot from {own} hand into play"),
        "patrol": ("may", "post a Patrol from {own} hand, or move one"),
        "remove_patrol": ("may", "discard a posted Patrol"),
        "move_scene": ("may", f"move {_scene(what)}, with no attempt"),
    }[what.do]


def _prying(what: Effect) -> str:
    rival = _SUBJECTS[what.whom]
    cards = "a random card" if what.count == 1 else f"{what.count} random cards"
    return {
        "steal_card": f"steal {cards} from {rival}",
        "steal_loot": f"steal a random Loot from {rival}",
        "steal_informant": f"steal {rival}’s informant",
        "see_hand": f"look at {rival}’s hand",
        "see_agenda": f"look at {rival}’s personal agenda",
    }[what.do]


def effect(what: Effect, card: Noir | None = None) -> str:
    """`card` is the one being played, if any: goons and Reactions come out of turn."""
    n = what.count
    if what.do == "influence":
        return f"{_which_attempt(card)} has {signed(n)} influence"
    if what.do == "cancel":
        return "cancel it"
    if what.do in ("extra_play", "extra_attempt"):
        proviso = "if it is your turn, " if card and card.kind in ("goon", "reaction") else ""
        if what.do == "extra_play":
            return f"{proviso}you have {plural(n, 'more play')} this turn"
        return f"{proviso}you may make {plural(n, 'free attempt')} this turn"
    if what.do == "big_shuffle":
        text = "do the Big Shuffle"
    elif what.do in AT_A_RIVAL:
        text = _prying(what)
    elif what.whom == "you":
        verb, rest = _deed(what)
        text = f"{'you may' if verb == 'may' else verb} {rest.format(own='your')}"
    else:
        verb, rest = _deed(what)
        verb = {"may": "may", "search": "searches"}.get(verb, f"{verb}s")
        text = f"{_SUBJECTS[what.whom]} {verb} {rest.format(own='their')}"
    repeated = n > 1 and what.do not in ("draw", "discard", "steal_card")
    return text + (", twice" if n == 2 else f", {n} times") * repeated


def _which_attempt(card: Noir | None) -> str:
    answers = set(card.against) if card and card.kind == "reaction" else set()
    if answers == {"attempt"} or (card and card.kind == "goon"):
        return "the attempt"
    if "attempt" in answers:
        return "the attempt, or else the next one this turn,"
    return "the next attempt this turn"


def effects(several: Iterable[Effect], card: Noir | None = None) -> str:
    """After the first, "a rival" is the same one (C40)."""
    told, aimed = [], False
    for each in several:
        text = effect(each, card)
        told.append(text.replace("a rival", "that rival") if aimed else text)
        aimed |= each.whom == "rival"
    return "; then ".join(told)


def on_play(card: Noir) -> str:
    return effects(card.effects, card)


def _standing(card: Lasting) -> Iterator[str]:
    """A scene holds for everyone, a Patrol for the attempts that cross it, the rest for you."""
    scene, patrol = isinstance(card, Scene), isinstance(card, Noir) and card.kind == "patrol"
    here = " here" if patrol else ""
    if card.influence:
        yield f"{signed(card.influence)} influence{here}"
    for bonus in card.bonuses:
        yield f"{signed(bonus.influence)} influence{here} to move {_scene(bonus)}"
    for name, when in (
        ("ability", "Ability"),
        ("each_turn", "As your turn begins"),
        ("after_success", f"After you succeed in an attempt{here}"),
        ("after_failure", f"After you fail an attempt{here}"),
    ):
        if several := getattr(card, name):
            yield f"{when}: {effects(several)}"
    if card.draws:
        way = "more card" if card.draws > 0 else "fewer card"
        yield f"Draw {plural(abs(card.draws), way)} on your turn"
    if card.goons:
        whose = "Goons" if scene or patrol else "Your goons"
        yield f"{whose} have {signed(card.goons)} strength{here}"
    if card.loot_limit:
        way = "higher" if card.loot_limit > 0 else "lower"
        yield f"{'Every' if scene else 'Your'} Loot limit is {abs(card.loot_limit)} {way}"
    if card.guarded:
        yield "Nothing can be stolen" + ("" if scene else " from you")
    if card.no_goons:
        yield "No goons can be hired" + (here if scene or patrol else " in your attempts")
    if card.no_reactions:
        yield "No Reactions can be played" + ("" if scene else " on your turn")


def _sentences(card: Card) -> Iterator[str]:
    if isinstance(card, Agenda):
        yield f"{card.who}, {card.what}, {card.where}"
    elif isinstance(card, Change):
        yield "The attempt is over" if card.shuffles else f"{signed(card.modifier)} influence"
        if card.effects:
            yield effects(card.effects)
    elif isinstance(card, Noir):
        yield from _noir(card)
    elif isinstance(card, Lasting):
        yield from _standing(card)
        if isinstance(card, Scene) and card.opens:
            yield f"First under the title, with {card.opens} or more players"


def _noir(card: Noir) -> Iterator[str]:
    if card.kind == "goon":
        yield f"±{card.strength} influence"
    if card.kind == "reaction":
        occasions = listed((_OCCASIONS[x] for x in card.against), "or")
        yield f"Against {occasions}: {on_play(card)}"
    elif card.effects:
        if card.kind == "patrol":
            yield f"As you begin an attempt here: {on_play(card)}"
        else:
            yield "When played: " * card.lasts + on_play(card)
    if card.strength >= PATROL_GOON:
        yield "After the result, you may post or move a Patrol"
    yield from _standing(card)
    if card.spent:
        uses = ["you use its ability"] * bool(card.ability)
        uses += ["it counts in a result"] * bool(card.influence or card.bonuses)
        yield f"Discard it when {listed(uses, 'or')}"
    elif card.kind == "loot" and (card.influence or card.bonuses):
        yield "Keep it after an attempt"  # which the rules alone would not let you do (C18)


@SHARED_BUDGET.cache(estimate_bytes)
def text(card: Card) -> str:
    return " ".join(map(as_sentence, _sentences(card))) or "No effect."


def with_text(verb: str, card: Card, aim: str = "") -> str:
    """The label of a move that is made with a card: "Take Blackjack. +1 influence."."""
    return f"{verb} {card.name}{aim}. {text(card)}"
