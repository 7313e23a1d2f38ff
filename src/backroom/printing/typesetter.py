"""Runs Typst on a template, with our fonts alone and no package."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from backroom.engine.errors import missing
from backroom.engine.hooks.components import Components
from backroom.printing.errors import PrintError
from backroom.printing.fonts import FontSet
from backroom.printing.texts import plain, texts_of

TEMPLATES = Path(__file__).with_name("templates")
Fonts = Iterable[str | PathLike[str]]


class Typesetter:
    """Typesets one pack's components. Its text reaches a template only as JSON."""

    def __init__(self, components: Components, fonts: FontSet) -> None:
        import typst

        self._texts = texts_of(components)
        fonts.check(self._texts)
        self._fonts = typst.Fonts(False, True, [fonts.folder])
        self._shared = {
            "title": plain(components.title),
            "look": plain(components.look),
            "fonts": fonts.families,
            "upright": fonts.upright(self._texts),
        }

    def query(self, template: str, data: dict[str, Any], label: str) -> list[Any]:
        with self._compiler(template, data) as compiler:
            return _values(compiler, label)

    def pdf(self, template: str, data: dict[str, Any], label: str) -> tuple[bytes, list[Any]]:
        """The file, and the values under a label.

        PDF/A forbids a font's empty box, so Typst refuses any that `FontSet.check` let through.
        """
        with self._compiler(template, data) as compiler:
            pdf = compiler.compile(format="pdf", pdf_standards="a-2b", pdf_tags=False)
            return pdf, _values(compiler, label)

    def images(self, template: str, data: dict[str, Any], pixels_an_inch: int) -> list[bytes]:
        with self._compiler(template, data) as compiler:
            pages = compiler.compile(format="png", ppi=pixels_an_inch)
            return pages if isinstance(pages, list) else [pages]

    @contextmanager
    def _compiler(self, template: str, data: dict[str, Any]) -> Iterator[Any]:
        import typst

        try:
            yield typst.Compiler(
                TEMPLATES / f"{template}.typ",
                root=TEMPLATES,
                font_paths=self._fonts,
                ignore_system_fonts=True,
                sys_inputs={"data": json.dumps(self._shared | data)},
            )
        except RuntimeError as error:
            if found := re.search(r'does not fit: (.*?)"?$', str(error), re.MULTILINE):
                raise PrintError(
                    f"{self._named(found[1])} is too long to fit. Shorten it."
                ) from None
            if found := re.search(r'text `?"(.*?)"`? could not be displayed', str(error)):
                cause = f"{self._named(found[1])} cannot be set in any one font."
                raise PrintError(f"{cause} Name one that has it with --font FILE.") from None
            raise PrintError(f"Typst could not set this pack: {str(error)[:300]}") from error

    def _named(self, words: str) -> str:
        entry = next((entry for text, entry in self._texts.items() if words in text), None)
        return f"The text {words[:80]!r}" + (f", in {entry}," if entry else "")


def _values(compiler: Any, label: str) -> list[Any]:
    return list(json.loads(compiler.query(f"<{label}>", field="value")))


@contextmanager
def typesetter(components: Components, fonts: Fonts) -> Iterator[Typesetter]:
    if find_spec("typst") is None:
        raise PrintError(missing("Printing", "typst>=0.15"))
    with TemporaryDirectory(prefix="backroom-fonts-") as folder:
        yield Typesetter(components, FontSet(Path(folder), fonts))
