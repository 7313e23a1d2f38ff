"""What the whole table knows of the campaign and of its city."""

import msgspec

from backroom.games.blades.content.factions import Hold


class Standing(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """A faction as it is now. `status` is the crew's with it, from -3 (war) to 3.

    `tier` and `hold` are those of peace: `rules.desk.factions.rank` says what a war makes of them.
    """

    name: str
    tier: int
    hold: Hold
    status: int = 0
    feuding: bool = False  # at war with another faction
    progress: int = 0  # without a GM, the ticks on its goal's clock


class Desk(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """Its dicts are replaced, never changed."""

    name: str = ""
    session: int = 1
    factions: dict[str, Standing] = {}  # those that play has changed or added, by key
    removed: tuple[str, ...] = ()  # the keys of the pack's factions that have left the city
    # How often the shared notes and the recaps have changed. Their text is in the match's log.
    written: int = 0
    recapped: int = 0
    latest_recap: int = 0  # no later session's recap has been added to
