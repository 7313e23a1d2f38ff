"""What the page is sent of a campaign without a GM."""

from msgspec import Struct


class ScoreResult(Struct):
    ending: str
    won: bool


class Fate(Struct):
    name: str
    text: str


class CampaignEnding(Struct):
    name: str
    text: str
    fates: list[Fate]


class CampaignView(Struct):
    """`at` is the place in the guide's `scores` of the one in play, or last played.

    `order` has that place for each score of the campaign, or None for one that is yet to be chosen.
    """

    at: int | None
    order: list[int | None]
    results: list[ScoreResult]
    why: str  # the last score ended
    standing: str
    finale: CampaignEnding | None


class ScoreOffer(Struct):
    name: str
    premise: str
    pitch: str


class CampaignGuide(Struct):
    scores: list[ScoreOffer]
    must_win: int
