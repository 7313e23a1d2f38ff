"""What the page is sent of the GM's desk."""

from msgspec import Struct


class DeskView(Struct):
    pass


class DeskGuide(Struct):
    pass


class DeskSecrets(Struct):
    pass
