"""What a seat may see of a campaign without a GM."""

from collections.abc import Iterator

from backroom.games.blades.content.score import Score
from backroom.games.blades.options import Options
from backroom.games.blades.rules import campaign, finale
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.view.campaign.types import (
    CampaignEnding,
    CampaignGuide,
    CampaignView,
    Fate,
    ScoreOffer,
    ScoreResult,
)


def view(m: BladesMatch) -> CampaignView | None:
    if not m.options.series:
        return None
    progress = m.state.progress
    return CampaignView(
        at=progress.at,
        order=_order(m),
        results=[ScoreResult(each.name, each.won) for each in progress.endings],
        why=m.state.why if m.state.ending else "",
        standing=_standing(m),
        finale=_finale(m) if m.result and m.result.finished else None,
    )


def _order(m: BladesMatch) -> list[int | None]:
    length, known = m.pack.campaign_length, m.state.progress.played or (0,)
    if not m.pack.campaign.plays:
        return [*range(length)]
    return [known[n] if n < len(known) else None for n in range(length)]


def _standing(m: BladesMatch) -> str:
    progress, count = m.state.progress, m.pack.campaign_length
    left, decided = count - len(progress.endings), finale.decided(m)
    if not left:
        return f"The crew won {progress.wins} of {count}."
    if decided is None:
        needed = finale.must_win(m) - progress.wins
        if needed == left:
            return "The crew must win every score that is left."
        return f"The crew must win {needed} of the {left} {'left' if left < count else 'scores'}."
    reach = range(progress.wins + 1, progress.wins + left + 1)
    better = any(each.wins in reach for each in m.pack.campaign.finales)
    outcome = f"The campaign is {'won' if decided else 'lost'}."
    return f"{outcome} A better ending is still in reach." if better else outcome


def _finale(m: BladesMatch) -> CampaignEnding:
    reached = finale.reached(m)
    return CampaignEnding(reached.name, reached.text, [Fate(*each) for each in finale.fates(m)])


def guide(options: Options, pack: Score) -> CampaignGuide | None:
    if not options.series:
        return None
    scores = [
        ScoreOffer(each.name, each.premise, campaign.pitch(each.terms)) for each in pack.series
    ]
    return CampaignGuide(scores, pack.campaign.must_win or 1)


def text(view: CampaignView) -> Iterator[str]:
    for number, result in enumerate(view.results, 1):
        yield f"Score {number}, {'won' if result.won else 'lost'}: {result.ending}"
    yield view.standing
