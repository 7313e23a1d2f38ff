"""What the front page marks as won."""

from backroom.games.angels.state import AngelsMatch


def wins(m: AngelsMatch, seat: str) -> list[str]:
    """Each mission counts as soon as it is won, and the campaign once it all is."""
    names = [m.pack.missions[number].name for number, won in m.state.results if won]
    if m.options.mission == "campaign" and m.result and seat in m.result.winners:
        names.append(m.pack.name)
    return names
