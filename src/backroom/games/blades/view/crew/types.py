"""What the page is sent of the crew's sheet."""

from msgspec import Struct


class CrewSheetView(Struct):
    pass


class CrewSheetGuide(Struct):
    pass
