"""The reference for a game: every card that is in it, and what each term means."""

from backroom.engine import as_key, picture_id
from backroom.games.shuffle import wording
from backroom.games.shuffle.content.card_set import CardSet
from backroom.games.shuffle.content.cards import Agenda, Card, Change, Noir, Scene
from backroom.games.shuffle.options import Options
from backroom.games.shuffle.view.types import Guide, Printed

_HOW_TO_PLAY = (
    "The city has three columns: the Who, the What and the Where. Each has three levels, and the "
    "three scenes on top in Midtown are the story so far.",
    "You have three agendas: your own, and one shared with each neighbour. You win if, on your "
    "turn, {goal}.",
    "On your turn, use an ability and draw. Then play one card, or try a Scene Change.",
    "A Scene Change moves a top scene one level. Your influence plus a revealed card must reach "
    "its difficulty, and everyone may hire goons for or against you.",
    "Moving Midtown’s scene away uncovers the next. Each column’s title card must go first.",
    "Hide what you want for as long as you can: a match on someone else’s turn wins nothing.",
)
_GOALS = (
    "each of the three Midtown scenes is on any one of them",
    "all three Midtown scenes are on the same one of them",
)
TERMS = {
    "Agenda": "One Who, one What and one Where. You see your own and the two beside you.",
    "Midtown": "The middle level. Its three top scenes are active: their text holds for everyone, "
    "and they decide who wins.",
    "Title card": "Covers a column at the start. An attempt at difficulty 1 removes it.",
    "Scene Change": "An attempt to move a stack’s top scene one level. It succeeds if the total "
    "influence is at least the scene’s difficulty for that direction.",
    "Influence": "Added up from your character, informant and Loot, the active scenes, Patrols, "
    "the revealed card and every goon.",
    "Goon": "Hired during anyone’s attempt, for it or against it. Players take turns until all "
    "have passed, and a pass is final.",
    "Play": "One card from your hand, or the turn’s one Scene Change. You have one play a turn, "
    "unless a card gives you more. A free attempt uses none.",
    "Action": "Played as your turn’s play. Rivals may answer it with a Reaction.",
    "Reaction": "Played on another’s turn. Only the first counts, and nothing answers it.",
    "Loot": "Stays before you. When you play or steal some, discard down to your limit, "
    "usually three.",
    "Patrol": "Posted at a column or a level. It bears on every attempt on a scene there, whoever "
    "posted it, until another takes its place.",
    "Informant": "Lies face up and helps you. If you lose yours, you draw another.",
    "Ability": "Used at the start of your turn, before you draw. One a turn, whatever cards offer.",
    "Big Shuffle": "Each column is shuffled and dealt again: one scene Uptown, one Downtown, the "
    "rest in Midtown. Some Scene Change cards order it, and so does an empty Midtown stack.",
    "Cost": "Paid as the card is played, and not returned if it is cancelled. A card cannot pay "
    "for itself.",
    "Lock": "A locked scene cannot be moved or covered, by anyone, until its locker’s next turn. "
    "A Big Shuffle breaks every lock.",
    "Missed turn": "You do nothing on it, and cannot win. You may still hire goons and react.",
    "Passing ahead": "Who is asked about goons and Reactions never depends on what they hold, so "
    "it gives nothing away. Pass ahead to be skipped for an attempt or a turn.",
}


def terms_of(pack: CardSet) -> dict[str, str]:
    """Without those for which the pack has no use."""
    used = {
        "Cost": any(card.cost for card in pack.noir),
        "Lock": pack.verbs & {"lock_scene", "by_hand"},
        "Missed turn": pack.verbs & {"skip_turn", "by_hand"},
    }
    return {term: text for term, text in TERMS.items() if used.get(term, True)}


def _card(card: Card, kind: str) -> Printed:
    shown = Printed(card.name, kind, wording.text(card), card.flavour, card.expansion)
    if card.picture:
        shown.picture = picture_id(card.picture)
    if isinstance(card, Noir):
        shown.kind, shown.copies, shown.strength = card.kind, card.copies, card.strength
    elif isinstance(card, Scene):
        shown.column, shown.up, shown.down = card.column, card.up, card.down
    elif isinstance(card, Change):
        shown.copies, shown.modifier, shown.shuffles = card.copies, card.modifier, card.shuffles
    elif isinstance(card, Agenda):
        shown.scenes = [*map(as_key, (card.who, card.what, card.where))]
    return shown


def guide(options: Options, pack: CardSet) -> Guide:
    kinds: dict[str, tuple[Card, ...]] = {
        "character": pack.characters,
        "informant": pack.informants,
        "scene": pack.scenes,
        "agenda": pack.agendas,
        "noir": pack.noir,
        "change": pack.scene_changes,
    }
    cards = {
        as_key(card.name): _card(card, kind)
        for kind, several in kinds.items()
        for card in several
        if options.above_the_law or not card.expansion
    }
    how = [each.format(goal=_GOALS[options.single_agenda]) for each in _HOW_TO_PLAY]
    terms = {each.name: each.text for each in cards.values()} | terms_of(pack)
    return Guide(pack.name, pack.premise, how, options.single_agenda, cards, terms)
