"""What the page is sent of a campaign without a GM."""

from msgspec import Struct


class CampaignView(Struct):
    pass


class CampaignGuide(Struct):
    pass
