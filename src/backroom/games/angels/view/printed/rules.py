"""The rules for a real table, where no program moves the enemies."""

from backroom.engine import components as c
from backroom.games.angels.content.cards import HAND_LIMIT
from backroom.games.angels.dice import FACES
from backroom.games.angels.view.guide import HOW_TO_PLAY, TERMS

_SETTING_UP = (
    "Choose two to four heroes: a lone player runs two. Take each one’s board and starting cards, "
    "with shields and focus full, and a personality token for each mark.",
    "Lay out the mission’s map, and stand the heroes on its squares marked S. Fill the bag, and "
    "shuffle the Damage deck.",
    "One of you keeps the mission’s script, and reads no further than you have played. Do what its "
    "first stage says. Unless it says otherwise, red enemies act first.",
)
_TURN = (
    "Choose a hero who is not spent. When all are spent, all become ready.",
    "Take two actions. To play a card: put it in its slot, boost, roll its dice, reroll, give each "
    "die to one bracket or take its shield or movement, and then choose a target.",
    "Rest once for free. The hero is spent, and the turn track drops by one.",
    "If the goal is met, begin the next stage, or win after the last. Otherwise read any trigger "
    "that is due. At 0 turns the mission fails.",
    "Flip the behaviour card. Enemies of that colour follow its lines, lowest initiative first, "
    "and then orange ones do. If only red or only yellow is left, it acts every time.",
)
_ENEMIES = (
    "Each line chooses its hero afresh, and its numbers add to those on the enemy’s card. Enemies "
    "roll no dice, and ignore heroes who are down.",
    "To move, an enemy takes the fewest steps to a square with range and sight of its hero, and "
    "stops there. If it cannot get there, it goes as far as it can, straight steps first.",
    "An attack needs range and sight. Each point past a hero’s shields is one Damage card. An "
    "enemy that downs a hero attacks no more in that activation.",
    "An ally walks the shortest open way, past heroes but not enemies, or waits short of a door. "
    "A pulled figure steps towards the puller for as long as that shortens the range.",
    "A piece whose square is taken appears on the nearest free one.",
)
_BETWEEN = (
    "A win unlocks each hero’s next locked card. Marks, companions and new cards come into play "
    f"in the next mission. A hand holds {HAND_LIMIT} cards, the two basic ones among them.",
    "Everything on the boards and the map is reset. Flags, marks, cards and scars are kept.",
)


def sheets() -> tuple[c.Sheet, ...]:
    die = c.Table(("Die", "Gives"), tuple((str(n), face.name) for n, face in FACES.items()))
    rules = (
        c.Heading("The idea"),
        c.Items(tuple(map(c.Text, HOW_TO_PLAY))),
        c.Heading("Setting up"),
        c.Items(tuple(map(c.Text, _SETTING_UP)), "numbers"),
        c.Heading("A turn"),
        c.Items(tuple(map(c.Text, _TURN)), "numbers"),
        c.Heading("Ordinary dice"),
        die,
        c.Heading("Running the enemies"),
        c.Items(tuple(map(c.Text, _ENEMIES))),
        c.Heading("Between missions"),
        c.Items(tuple(map(c.Text, _BETWEEN))),
    )
    terms = tuple(c.Text(text, term) for term, text in TERMS.items())
    return c.Sheet("How to play", rules, columns=2), c.Sheet("Terms", terms, columns=2)
