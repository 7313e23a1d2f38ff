"""A campaign as it is printed: cards, hero boards, maps, tokens, and a script for each mission."""

from backroom.engine import components as c
from backroom.games.angels.content.campaign import Campaign
from backroom.games.angels.view.printed import cards, maps, rules, scripts, sheets, tokens

_LOOK = c.Look("#0f1f30", "#135c86", "sans", "grid")
_CREDIT = (
    "Rogue Angels is a game by Emil Larsen, Sun Tzu Games, known to us through Len’s rules "
    "summary. This unofficial set uses its rules, and none of its text or art. Please buy the game."
)
_NEEDS = ("1 to 4 players", "4 six-sided dice", "A bag or a mug", "Pencils and an eraser", "Tape")


def components(pack: Campaign) -> c.Components:
    numbered = [*enumerate(pack.missions, 1)]
    return c.Components(
        title=pack.name,
        premise=pack.premise,
        look=_LOOK,
        needs=_NEEDS,
        credit=_CREDIT,
        rules=rules.sheets(),
        scenario=(scripts.briefs(pack), *(scripts.script(pack, x, n) for n, x in numbered)),
        sheets=(sheets.mission_sheet(pack), sheets.campaign_sheet(pack)),
        boards=tuple(map(sheets.hero_board, pack.heroes)),
        maps=tuple(maps.drawn(pack, x, n) for n, x in numbered),
        tokens=tokens.token_sets(pack),
        decks=cards.decks(pack),
    )
