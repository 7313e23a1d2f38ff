"""What the page is sent of a score's plan and what follows it."""

from msgspec import Struct


class JobView(Struct):
    pass


class JobGuide(Struct):
    pass
