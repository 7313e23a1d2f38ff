"""Phrases that the steps and views share. A card's text is made from what the card does."""

from collections.abc import Iterator

from backroom.engine import SHARED_BUDGET, as_sentence, estimate_bytes, grammar, listed, plural
from backroom.games.shuffle.content.cards import (
    PATROL_GOON,
    Agenda,
    Bonus,
    Card,
    Change,
    Lasting,
    Noir,
    Scene,
)
from backroom.games.shuffle.content.grid import COLUMNS
from backroom.games.shuffle.content.rule_types import Effect, Rule, names_a_rival
from backroom.games.shuffle.quantities import KINDS as KINDS
from backroom.games.shuffle.terms import Terms, scene_words
from backroom.games.shuffle.terms import signed as signed

LEAVE_IT = "Leave it"  # the label of `nothing`
_OCCASIONS = {"action": "an Action", "loot": "Loot", "patrol": "a Patrol", "attempt": "an attempt"}
_RIVAL = "\0"  # stands for "a rival" or "that rival" until a text is whole


def against(total: int, difficulty: int) -> str:
    return f"{total} against {difficulty}".replace("-", "−")


def place(name: str) -> str:
    return f"the {name.capitalize()}" if name in COLUMNS else name.capitalize()


def _which_attempt(card: Noir | None) -> str:
    answers = set(card.against) if card and card.kind == "reaction" else set()
    if answers == {"attempt"} or (card and card.kind == "goon"):
        return "the attempt"
    if "attempt" in answers:
        return "the attempt, or else the next one this turn,"
    return "the next attempt this turn"


def _terms(card: Noir | None) -> Terms:
    return Terms(card, _RIVAL, _which_attempt(card))


def _with_rivals(text: str, *, same: bool = True) -> str:
    """After the first, "a rival" is the same one (C40)."""
    return text.replace(_RIVAL, "a rival", 1).replace(_RIVAL, "that rival" if same else "a rival")


def effects(several: tuple[Effect, ...], card: Noir | None = None) -> str:
    """`card` is the one being played, if any."""
    terms = _terms(card)
    if all(each.plain for each in several):
        text = "; then ".join(grammar.effects_text(terms, [each]) for each in several)
    else:
        text = grammar.effects_text(terms, several)
    return _with_rivals(text, same=names_a_rival(several))


def terms_of_play(card: Noir) -> Iterator[str]:
    if conditions := grammar.conditions_text(Terms(), card):
        yield f"Play it only if {conditions}"
    if card.cost:
        yield f"Cost: {grammar.cost_text(Terms(), card.cost)}"


def _rule(rule: Rule, card: Lasting) -> str:
    terms = _terms(card if isinstance(card, Noir) else None)
    if rule.kind == "goon":
        terms = Terms(None, _RIVAL)
    aimed = rule.whose == "rival" or rule.on == "robbed" or names_a_rival(rule.effects)
    return _with_rivals(grammar.rule_text(terms, rule), same=aimed)


def _bonus(bonus: Bonus, here: str) -> str:
    narrowed = bonus.column or bonus.level or bonus.direction or not bonus.counts
    text = f"{signed(bonus.influence)} influence{here}"
    text += f" to move {scene_words(bonus)}" if narrowed else ""
    conditions = grammar.conditions_text(Terms(), bonus)
    text += grammar.amount_text(Terms(), bonus, bonus.influence)
    return text + (f" if {conditions}" if conditions else "")


def on_play(card: Noir) -> str:
    return effects(card.effects, card)


def _standing(card: Lasting) -> Iterator[str]:
    """A scene holds for everyone, a Patrol for the attempts that cross it, the rest for you."""
    scene, patrol = isinstance(card, Scene), isinstance(card, Noir) and card.kind == "patrol"
    here = " here" if patrol else ""
    if card.influence:
        yield f"{signed(card.influence)} influence{here}"
    for bonus in card.bonuses:
        yield _bonus(bonus, here)
    for name, when in (
        ("ability", "Ability"),
        ("each_turn", "As your turn begins"),
        ("after_success", f"After you succeed in an attempt{here}"),
        ("after_failure", f"After you fail an attempt{here}"),
    ):
        if several := getattr(card, name):
            yield f"{when}: {effects(several)}"
    for rule in card.rules:
        yield _rule(rule, card)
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
    yield from terms_of_play(card)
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
    words = " ".join(map(as_sentence, _sentences(card)))
    return words.replace(".”.", ".”") or "No effect."  # a quotation can end its sentence


def with_text(verb: str, card: Card, aim: str = "") -> str:
    """The label of a move that is made with a card: "Take Blackjack. +1 influence."."""
    return f"{verb} {card.name}{aim}. {text(card)}"
