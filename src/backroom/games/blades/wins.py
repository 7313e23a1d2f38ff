"""What the front page marks as won."""

from backroom.games.blades.state import BladesMatch


def wins(m: BladesMatch, seat: str) -> list[str]:
    """In a campaign each score counts as soon as it is won, however the campaign ends."""
    if m.options.series:
        played = zip(m.state.progress.played, m.state.progress.endings, strict=False)
        return [m.pack.series[at].name for at, ending in played if ending.won]
    return [m.pack.name] if m.result and seat in m.result.winners else []
