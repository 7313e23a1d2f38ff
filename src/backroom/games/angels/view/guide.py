"""The reference for a campaign: its heroes and cards, and what each term means."""

from msgspec import UNSET, Struct, UnsetType

from backroom.engine import as_key, picture_id
from backroom.games.angels import wording
from backroom.games.angels.content.campaign import Campaign
from backroom.games.angels.content.cards import Card, CardKind, Dossier, Personality
from backroom.games.angels.dice import FACES, Face
from backroom.games.angels.options import Options
from backroom.games.angels.state import TOKENS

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
    "Cooldown": "The slot that a card goes in, or if that is taken the next free one. An effect "
    "may go higher, to last longer. A card with cooldown 0 stays in your hand.",
    "Rest": "Every card on your track moves down one slot. What leaves it returns to your hand, or "
    "if it is damage, is gone.",
    "Concentrate": "An action that gains 2 focus.",
    "Focus": "Spend 1 to reroll a die, as often as you can pay.",
    "Shields": "A hero’s are spent, one for each point of damage. An enemy’s come off every "
    "attack, and are never used up.",
    "Armour": "Comes off each hit on a hero before their shields do, and is never used up.",
    "Unblockable": "Damage that ignores shields and armour, and leaves them alone.",
    "Damage card": "Takes its printed slot, or if that is taken a higher one, and hinders you "
    "until it leaves the track. If it has no slot, you go down.",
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
    "Hazard": "A place that harms whoever enters it or stays in it, as its rules say. Passing "
    "through counts as entering. Heroes go round if their steps allow, and enemies do not.",
    "Ally": "A figure on your side that nobody plays. Enemies attack it as a hero with no shields, "
    "and it loses health instead of drawing damage cards.",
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
    "later mission. A mission that must be repeated takes back its marks, companions and cards.",
    "Companion": "A card that someone must carry. A hand holds nine at most.",
    "Scar": "A drawback for the rest of the campaign, taken when a mission fails.",
}


class BoostFace(Struct):
    colour: Personality
    text: str


class CardFace(Struct):
    name: str
    kind: CardKind
    cooldown: int
    dice: int
    text: str
    boost: BoostFace | None
    flavour: str | None
    picture: str | UnsetType = UNSET  # its id


class HeroFace(Struct):
    name: str
    role: str
    story: str
    shields: int
    focus: int
    basic: list[str]
    personal: list[str]
    picture: str
    rules: list[str]


class ScarFace(Struct):
    name: str
    text: str


class Guide(Struct):
    name: str
    premise: str
    missions: int
    heroes: dict[str, HeroFace]
    cards: dict[str, CardFace]  # those that heroes start with: the view has those earned since
    scars: dict[str, ScarFace]
    faces: dict[str, Face]
    terms: dict[str, str]
    how_to_play: list[str]
    tokens: list[str]
    enemy_pictures: list[str]  # by an enemy's `look`


def card_face(x: Card) -> CardFace:
    boost = BoostFace(x.boost.colour, wording.boost(x.boost, x.parts)) if x.boost else None
    text, picture = wording.card(x), picture_id(x.picture) or UNSET
    return CardFace(x.name, x.kind, x.cooldown, x.dice, text, boost, x.flavour, picture)


def _hero_face(x: Dossier) -> HeroFace:
    basic, personal = [*map(as_key, x.basic)], [*map(as_key, x.personal)]
    return HeroFace(
        x.name,
        x.role,
        x.story,
        x.shields,
        x.focus,
        basic,
        personal,
        picture_id(x.picture),
        wording.own_rules(x.rules),
    )


def starting_cards(pack: Campaign) -> set[str]:
    return {as_key(name) for x in pack.hero.values() for name in x.basic + x.personal}


def guide(options: Options, pack: Campaign) -> Guide:
    starting = starting_cards(pack)
    heroes = {key: _hero_face(x) for key, x in pack.hero.items()}
    cards = {key: card_face(card) for key, card in pack.card.items() if key in starting}
    scars = {key: ScarFace(x.name, wording.scar(x)) for key, x in pack.scar.items()}
    faces = {str(number): face for number, face in FACES.items()}
    terms = TERMS | {x.name: wording.status(x) for x in pack.statuses if x.name not in TERMS}
    fixed = faces, terms, [*HOW_TO_PLAY], [*TOKENS], [picture_id(x.picture) for x in pack.enemies]
    return Guide(pack.name, pack.premise, len(pack.missions), heroes, cards, scars, *fixed)
