"""The fonts that a PDF is set in, and the check that they have every character that it needs."""

import shutil
import unicodedata
from collections.abc import Iterable, Mapping
from importlib.util import find_spec
from os import PathLike
from pathlib import Path

from backroom.printing.errors import PrintError

MOST_FONT_BYTES = 100_000_000
_STYLES = ("", "-Bold", "-Oblique", "-BoldOblique")
# Joiners, direction marks and variation selectors steer other characters, and have no shape.
_INVISIBLE = {*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xAD, 0x0A}
_INVISIBLE |= {*range(0xFE00, 0xFE10), 0xFEFF}


class FontSet:
    """DejaVu Sans, which matplotlib ships, and the user's own, copied into one folder.

    Typst's built-in fonts come before these. What those lack is taken from here.
    """

    def __init__(self, folder: Path, own: Iterable[str | PathLike[str]]) -> None:
        import typst

        self.folder = folder
        self._known: set[int] = set()
        for number, path in enumerate(map(Path, own)):
            self._known |= _characters(path)
            shutil.copyfile(path, folder / f"own-{number}.otf")
        families = typst.Fonts(False, False, [folder]).families()
        self.families = ["DejaVu Sans", *families]
        styles = [_bundled() / f"DejaVuSans{style}.ttf" for style in _STYLES]
        for path in styles:
            shutil.copyfile(path, folder / path.name)
        regular, *others = map(_characters, styles)
        self._known |= regular
        self._only_regular = regular - set.intersection(*others)

    def check(self, texts: Mapping[str, str]) -> None:
        """`texts` has the entry that each text is from."""
        for text, entry in texts.items():
            if lacking := set(map(ord, text)) - self._known - _INVISIBLE:
                character = next(x for x in text if ord(x) in lacking)
                raise PrintError(
                    f"No font has {_described(character)}, in {entry}. Name a TrueType or OpenType "
                    "font that has it with --font FILE, or change the text."
                )

    def upright(self, texts: Iterable[str]) -> str:
        """A character class of those in the texts that have no bold or italic form."""
        used = {ord(x) for text in texts for x in text} & self._only_regular
        return "".join(f"\\x{{{code:x}}}" for code in sorted(used - _INVISIBLE))


def _bundled() -> Path:
    spec = find_spec("matplotlib")  # importing it takes far longer
    assert spec
    assert spec.origin
    return Path(spec.origin).with_name("mpl-data") / "fonts" / "ttf"


def _characters(path: Path) -> set[int]:
    from fontTools.ttLib import TTFont

    if not path.is_file():
        raise PrintError(f"There is no font file {str(path)!r}.")
    if path.stat().st_size > MOST_FONT_BYTES:
        raise PrintError(
            f"{path.name} is larger than a font may be, {MOST_FONT_BYTES // 10**6} MB."
        )
    try:
        with path.open("rb") as file, TTFont(file, lazy=True, fontNumber=0) as font:
            if font.flavor is None:  # Typst reads no web fonts
                return set(font.getBestCmap())
    except Exception:  # a damaged font can fail in any way
        pass
    raise PrintError(f"{path.name} is not a TrueType or OpenType font (.ttf, .otf or .ttc).")


def _described(character: str) -> str:
    from fontTools.unicodedata import script, script_name

    code, kind = f"U+{ord(character):04X}", script_name(script(character))
    shown = f"{character!r} ({code}" if character.isprintable() else f"a character ({code}"
    if kind in ("Common", "Inherited", "Unknown"):
        name = unicodedata.name(character, "unnamed").lower()
        return f"{shown}, “{name}”, a symbol of no one script)"
    return f"{shown}, of the {kind} script)"
