"""What a table chooses before it plays."""

from typing import Literal, get_args

from backroom import engine
from backroom.engine import Choice, Field
from backroom.games.angels.board import Corners

Difficulty = Literal["easy", "normal", "hard"]
MissionChoice = Literal["1", "2", "3", "4", "5", "6", "7", "campaign"]
LONE_MISSIONS = get_args(MissionChoice)[:-1]  # those that can be played by themselves


class Options(engine.Options, frozen=True, kw_only=True):
    mission: MissionChoice = "1"
    draft: bool = False
    preview: bool = False
    corners: Corners = "block"
    bag_colours: int = 10
    bag_whites: int = 6
    card_slot: Literal["printed", "any"] = "printed"
    damage_slot: Literal["choose", "lowest"] = "choose"
    second_nearest: Literal["last", "other"] = "last"
    difficulty: Difficulty = "normal"
    ease_repeats: bool = True


FORMER = {
    "card_slot": "any",
    "damage_slot": "lowest",
    "second_nearest": "other",
    "ease_repeats": False,
}
_LATER = "With the marks, companions and cards of the missions before it."

FIELDS = (
    Field(
        "mission",
        "Mission",
        "choice",
        choices=(
            Choice("campaign", "The campaign", "Every mission in turn. It saves as you go."),
            Choice("1", "Mission 1", "It teaches the game."),
            Choice("2", "Mission 2", "With the marks, companions and cards of a mission won."),
            *(Choice(number, f"Mission {number}", _LATER) for number in LONE_MISSIONS[2:]),
        ),
        default="1",
    ),
    Field(
        "difficulty",
        "Difficulty",
        "choice",
        choices=(
            Choice("easy", "Easy", "Two more shields each, more turns and tougher allies."),
            Choice("normal", "Normal", "The missions as they are written."),
            Choice("hard", "Hard", "One shield fewer each, fewer turns and frailer allies."),
        ),
        default="normal",
    ),
    Field(
        "ease_repeats",
        "Ease a mission that keeps failing",
        "flag",
        "In a campaign, each try from the third is a step easier.",
        default=True,
    ),
    Field(
        "draft", "Draft heroes", "flag", "Each player keeps one of three dossiers.", default=False
    ),
    Field("preview", "Show the behaviour card’s next side", "flag", default=False),
    Field(
        "corners",
        "A line of sight that grazes the end of a wall",
        "choice",
        choices=(Choice("block", "Is blocked"), Choice("pass", "Passes")),
        default="block",
    ),
    Field("bag_colours", "Tokens of each colour in the bag", "number", low=3, high=30, default=10),
    Field("bag_whites", "White tokens in the bag", "number", high=30, default=6),
    Field(
        "card_slot",
        "A card that is not an effect cools down in",
        "choice",
        choices=(
            Choice("printed", "Its own slot, or the next free one"),
            Choice("any", "Any free slot from its own up"),
        ),
        default="printed",
    ),
    Field(
        "damage_slot",
        "A damage card whose slot is taken goes in",
        "choice",
        choices=(
            Choice("choose", "The higher slot that its player chooses"),
            Choice("lowest", "The lowest free slot above, without asking"),
        ),
        default="choose",
    ),
    Field(
        "second_nearest",
        "Of two heroes who tie for nearest, “second nearest” is",
        "choice",
        choices=(Choice("last", "The one who acted last"), Choice("other", "The other one")),
        default="last",
    ),
)
