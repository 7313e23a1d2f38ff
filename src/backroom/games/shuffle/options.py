"""What a table chooses before it plays."""

from backroom import engine
from backroom.engine import Choice, Field

MOST_PLAYERS = 5


class Options(engine.Options, frozen=True, kw_only=True):
    above_the_law: bool = True
    open_agendas: bool = False
    single_agenda: bool = False
    deal_characters: bool = False
    shuffle_removes_titles: bool = False
    first: str = "random"


_SEATS = (Choice(f"p{n}", f"Player {n}") for n in range(1, MOST_PLAYERS + 1))
FIELDS = (
    Field(
        "above_the_law", "Above The Law", "flag", "The expansion, with its Patrols.", default=True
    ),
    Field("open_agendas", "Shared agendas lie face up", "flag", "The easier game.", default=False),
    Field(
        "single_agenda",
        "All three scenes must be on one agenda",
        "flag",
        "A harder and much longer game.",
        default=False,
    ),
    Field(
        "shuffle_removes_titles",
        "A Big Shuffle removes the title cards",
        "flag",
        "A quicker start, in which luck can win at once.",
        default=False,
    ),
    Field("deal_characters", "Deal characters at random", "flag", default=False),
    Field(
        "first",
        "First player",
        "choice",
        choices=(Choice("random", "At random"), *_SEATS),
        default="random",
    ),
)
