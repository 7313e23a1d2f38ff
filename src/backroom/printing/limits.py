"""How much one PDF may hold. It is counted before any typesetting, so that a refusal is quick."""

import re
from math import ceil

import msgspec

from backroom.engine.hooks.components import Components
from backroom.printing.card_pages import PER_PAGE, count_cards
from backroom.printing.errors import PrintError
from backroom.printing.map_tiles import count_tiles

MOST_CARDS, MOST_TOKENS, MOST_PAGES = 1_200, 1_200, 500
_BYTES_A_PAGE = 6_000  # of a sheet as plain data
_TOKENS_A_PAGE = 80
_PICTURE = re.compile(r", 'picture': '[^']*'")


def check_size(components: Components, *, backs: bool) -> None:
    cards = count_cards(components.decks, backs=backs)
    if cards > MOST_CARDS:
        deck = max(components.decks, key=lambda x: count_cards([x], backs=backs))
        raise PrintError(
            f"That is {cards:,} cards, and the limit is {MOST_CARDS:,}. The largest deck is "
            f"{deck.name!r}, with {count_cards([deck], backs=backs):,}: lower its `copies`."
        )
    tokens = sum(token.copies for each in components.tokens for token in each.tokens)
    if tokens > MOST_TOKENS:
        raise PrintError(
            f"That is {tokens:,} tokens, and the limit is {MOST_TOKENS:,}. Leave them out with "
            "--only."
        )
    sheets = (*components.rules, *components.scenario, *components.sheets)
    pages = {
        "cards": ceil(cards / PER_PAGE) * (1 + backs) + _text_pages(components.decks) // 2,
        "maps": sum(1 + count_tiles(each) for each in components.maps),
        "text": _text_pages(components.premise) + sum(x.copies * _text_pages(x) for x in sheets),
        "boards": sum(each.copies * _text_pages(each) for each in components.boards),
        "tokens": ceil(tokens / _TOKENS_A_PAGE),
    }
    if (total := sum(pages.values())) > MOST_PAGES:
        most = max(pages, key=pages.__getitem__)
        raise PrintError(
            f"That is about {total:,} pages, {pages[most]:,} of them {most}, and the limit is "
            f"{MOST_PAGES}. Print some parts at a time with --only, or split the pack."
        )


def _text_pages(value: object) -> int:
    return ceil(len(_PICTURE.sub("", str(msgspec.to_builtins(value)))) / _BYTES_A_PAGE)
