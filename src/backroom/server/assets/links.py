"""The files that an HTML page names."""

import html
import re
from collections.abc import Callable
from urllib.parse import urljoin

MODULE_SCRIPT = re.compile(r"""<script\b[^>]*\btype=["']?module\b[^>]*>""")
_LINK = re.compile(r"""(\s(?:href|src)=)(["'])([^"'#?].*?)\2""")


def scripts(path: str, text: str) -> list[str]:
    """The paths of its modules."""
    tags = MODULE_SCRIPT.findall(text)
    return [urljoin(path, html.unescape(link[3])) for tag in tags for link in _LINK.finditer(tag)]


def relocated(path: str, text: str, url_of: Callable[[str], str]) -> str:
    def relocate(link: re.Match[str]) -> str:
        return f'{link[1]}"{html.escape(url_of(urljoin(path, html.unescape(link[3]))))}"'

    return _LINK.sub(relocate, text)
