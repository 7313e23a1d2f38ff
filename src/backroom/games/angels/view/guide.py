"""The reference for a campaign: its heroes and cards, and what each term means."""

from backroom.engine import Data, as_key
from backroom.games.angels.content.campaign import Campaign
from backroom.games.angels.content.cards import Card
from backroom.games.angels.dice import FACES
from backroom.games.angels.options import Options
from backroom.games.angels.state import TOKENS
from backroom.games.angels.view import wording

HOW_TO_PLAY = (
    "You win or lose together. Meet each stage’s goal before its turns run out.",
    "Choose who goes next. That hero has two actions: play a card, Concentrate or Rest.",
    "A played card waits on your cooldown track. Each Rest moves the track down a slot, and every "
    "turn ends with a free one.",
    "Dice raise the number in [brackets], or give shields or movement. Spend focus to reroll.",
    "To open a door, console or crate, draw three tokens of one colour from the bag. White is "
    "wild, but a second white in one action loses what you drew.",
    "After every hero’s turn, the red or the yellow enemies act, by their behaviour card.",
    "Shields stop damage first. After that it comes as cards that clog your track. With no room "
    "for one, you go down for a turn.",
)
TERMS = {
    "Cooldown": "The lowest slot that a card can go in. You may choose a higher one, which keeps "
    "an effect going longer. A card with cooldown 0 stays in your hand.",
    "Rest": "Every card on your track moves down one slot. What leaves it returns to your hand, or "
    "if it is damage, is gone.",
    "Concentrate": "An action that gains 2 focus.",
    "Focus": "Spend 1 to reroll a die, as often as you can pay.",
    "Shields": "A hero’s are spent, one for each point of damage. An enemy’s come off every "
    "attack, and are never used up.",
    "Unblockable": "Damage that ignores shields, and leaves them alone.",
    "Damage card": "Takes its printed slot, or the lowest free one above, and hinders you until it "
    "leaves the track. If it has no slot, you go down.",
    "Down": "An unconscious hero blocks their square and is not attacked. Their next turn is spent "
    "resting, and then they stand. If all are down, the mission fails.",
    "Sight": "A straight line between the centres of two squares. Walls and closed doors block it. "
    "Figures do not.",
    "Range": "Squares to a target in sight, counting a diagonal as one.",
    "Movement": "One point is one step in any of eight directions. You cannot pass a figure or an "
    "object, or cut the corner of a wall.",
    "Bag": "Holds red, blue, purple and wild white tokens. Three of a colour open a thing. If you "
    "stop, one colour and the whites wait beside it for the next try.",
    "Bust": "A second white in one action. That action’s tokens go back; those from before stay.",
    "Barrel": "Attack it to set it off, for 3 damage to every figure beside it, heroes too. "
    "Barrels beside it go off as well.",
    "Turn track": "Counts down once for each hero’s turn. A trigger on it means that something "
    "will happen there.",
    "Behaviour card": "Says how enemies move and attack. It flips before they act, and the colour "
    "that turns up acts in order of initiative. Orange enemies act every time, last.",
    "Initiative": "The number on an enemy’s base. The lowest acts first.",
    "Nearest": "By steps for a move, and by range for an attack. Straight beats diagonal, and what "
    "is still tied goes to the hero who acted last.",
    "Boost": "Spend a personality token of the card’s colour, before rolling, for its extra. One "
    "boost for each action.",
    "Mark": "Earned by a story decision. Each gives a personality token of its colour in every "
    "later mission.",
    "Companion": "A card that someone must carry. A hand holds nine at most.",
    "Scar": "A drawback for the rest of the campaign, taken when a mission fails.",
}


def card_face(card: Card) -> Data:
    boost = card.boost
    return {
        "name": card.name,
        "kind": card.kind,
        "cooldown": card.cooldown,
        "dice": card.dice,
        "text": wording.card(card),
        "boost": boost and {"colour": boost.colour, "text": wording.boost(boost, card.parts)},
        "flavour": card.flavour,
    }


def starting_cards(pack: Campaign) -> set[str]:
    return {as_key(name) for x in pack.hero.values() for name in x.basic + x.personal}


def guide(options: Options, pack: Campaign) -> Data:
    """Cards that the team has not earned yet are left out. The view shows them once earned."""
    starting = starting_cards(pack)
    return {
        "name": pack.name,
        "premise": pack.premise,
        "how_to_play": HOW_TO_PLAY,
        "missions": len(pack.missions),
        "heroes": {
            key: {
                "name": x.name,
                "role": x.role,
                "story": x.story,
                "shields": x.shields,
                "focus": x.focus,
                "basic": [*map(as_key, x.basic)],
                "personal": [*map(as_key, x.personal)],
            }
            for key, x in pack.hero.items()
        },
        "cards": {key: card_face(card) for key, card in pack.card.items() if key in starting},
        "scars": {key: {"name": x.name, "text": wording.scar(x)} for key, x in pack.scar.items()},
        "faces": {str(number): face._asdict() for number, face in FACES.items()},
        "tokens": TOKENS,
        "terms": TERMS,
    }
