"""Our stylesheets have the prefixes that iPhones need."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
# Safari 17.5, the first with `light-dark()`, knows these only with `-webkit-` before them.
PREFIXED = {
    "backdrop-filter",
    "box-decoration-break",
    "initial-letter",
    "line-clamp",
    "text-size-adjust",
    "user-select",
}
_DECLARATION = re.compile(r"([\w-]+)\s*:\s*([^;{}]+?)\s*(?=[;}])")


def lacking(css):
    """The declarations that do not come straight after their prefixed twins."""
    found = _DECLARATION.findall(re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL))
    return [
        name
        for before, (name, value) in zip([None, *found], found, strict=False)
        if name in PREFIXED and before != (f"-webkit-{name}", value)
    ]


def test_every_stylesheet_has_them():
    sheets = [each for folder in ("src", "examples") for each in (ROOT / folder).rglob("*.css")]
    assert len(sheets) > 40
    assert {path: names for path in sheets if (names := lacking(path.read_text("utf-8")))} == {}


@pytest.mark.parametrize(
    ("css", "names"),
    [
        ("a { user-select: none }", ["user-select"]),
        ("a { -webkit-user-select: text; user-select: none; }", ["user-select"]),
        ("a { &:hover { -webkit-user-select: none; user-select: none; } }", []),
    ],
)
def test_a_missing_prefix_is_found(css, names):
    assert lacking(css) == names
