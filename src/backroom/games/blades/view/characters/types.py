"""What the page is sent of a scoundrel's life between rolls."""

from msgspec import Struct


class CharactersView(Struct):
    pass


class CharactersGuide(Struct):
    pass
