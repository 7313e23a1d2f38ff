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
    """`at` is the place in the guide's `scores` of the one in play, or last played."""

    at: int | None
    results: list[ScoreResult]
    why: str  # the last score ended
    standing: str
    finale: CampaignEnding | None


class ScoreOffer(Struct):
    name: str
    premise: str


class CampaignGuide(Struct):
    scores: list[ScoreOffer]
    must_win: int
