"""What the page is sent of downtime activities."""

from msgspec import Struct


class DowntimeView(Struct):
    pass


class DowntimeGuide(Struct):
    pass
