"""Detects a file's encoding, decodes it, and reports which code page was used."""

import re
import unicodedata
from collections.abc import Iterable

from backroom.engine.errors import PackError
from backroom.engine.words import listed

WESTERN = "cp1252"
_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
# What Excel and Notepad write as "ANSI". Left out are the code pages that chardet would take more
# Western European files for: Greek, Turkish, Hebrew, Baltic, Vietnamese, DOS and the old Mac.
_CODE_PAGES = {
    WESTERN: "Windows-1252 (Western European)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp874": "Windows-874 (Thai)",
    "cp932": "Windows-932 (Japanese)",
    "cp949": "Windows-949 (Korean)",
    "gb18030": "GB 18030 (Simplified Chinese)",
    "big5hkscs": "Big5 (Traditional Chinese)",
}
# A few accents fit several code pages, and a Windows-1252 pack must never change its names.
_WESTERN_WEIGHT = 1.6
_SAMPLES = 3


def decode(data: bytes, source: str) -> tuple[str, str | None]:
    """The text, and its code page unless it is Unicode."""
    import chardet  # slow to load, and shipped packs do not need it

    guesses = chardet.detect_all(
        data.rstrip(b"\x1a"),  # DOS ends a text file with this
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        include_encodings=(*_UNICODE, *_CODE_PAGES),
        compat_names=False,
    )
    weights = {WESTERN: _WESTERN_WEIGHT}
    best = max(guesses, key=lambda x: x["confidence"] * weights.get(x["encoding"] or "", 1))
    encoding = best["encoding"]
    if encoding is None:
        raise PackError(f"{source} is not a text file. Save it as plain text, in UTF-8.")
    text = data.decode(encoding, errors="replace")
    if encoding in _UNICODE:
        return text, None
    # Code pages share letters such as é. Where the text is the same, give the commonest name.
    return text, WESTERN if text == data.decode(WESTERN, errors="replace") else encoding


def plain_text(text: str) -> str:
    """Normalize line endings and Unicode (NFC), and strip Markdown code fences."""
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff").rstrip("\x1a"))
    return unicodedata.normalize("NFC", re.sub(r"(?m)^```\w* *$", "", text))


def how_read(code_page: str, names: Iterable[str], texts: Iterable[str]) -> str:
    """A warning that names the code page, with samples that a wrong guess would garble."""
    words = (word for text in texts for word in text.split())
    samples = _samples(names) or _samples(words)
    start = f"This file is not Unicode, so it is read as {_CODE_PAGES.get(code_page, code_page)}"
    shown = f": {listed(map(repr, samples))}" if samples else ""
    return f"{start}{shown}. If that is wrong, save it as UTF-8."


def _samples(texts: Iterable[str]) -> list[str]:
    """The few texts that together cover the most non-ASCII characters."""
    unseen = {x[:80]: {c for c in x[:80] if not c.isascii()} for x in texts if not x.isascii()}
    chosen: list[str] = []
    while len(chosen) < _SAMPLES and any(unseen.values()):
        chosen.append(max(unseen, key=lambda text: len(unseen[text])))
        unseen = {text: letters - unseen[chosen[-1]] for text, letters in unseen.items()}
    return [text for text in unseen if text in chosen]
