"""What a seat may see of a campaign without a GM."""

from collections.abc import Iterator

from backroom.games.blades.content.score import Score
from backroom.games.blades.options import Options
from backroom.games.blades.state import BladesMatch
from backroom.games.blades.view.campaign.types import CampaignGuide, CampaignView


def view(m: BladesMatch) -> CampaignView | None:
    return None


def guide(options: Options, pack: Score) -> CampaignGuide | None:
    return None


def text(view: CampaignView) -> Iterator[str]:
    yield from ()
