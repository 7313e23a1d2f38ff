"""The manual holds together."""

import re

import pytest

from tests.manual.pages import PAGES, ROOT, text_of


def prose(page):
    return re.sub(r"(?s)```.*?```", "", text_of(page))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CONTRIBUTING.md"], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_leads_to_every_page():
    names = [page.relative_to(ROOT).as_posix() for page in PAGES[1:]]
    assert [name for name in names if f"]({name})" not in text_of("README.md")] == []


def test_the_files_that_the_architecture_names_are_there():
    source = ROOT / "src" / "backroom"
    paths = [path.as_posix() for path in [source, *source.rglob("*")]]
    names = re.findall(r"`([\w/-]+(?:/|\.py|\.js))`", prose("docs/architecture.md"))
    assert len(names) > 50
    assert [x for x in names if not any(p.endswith("/" + x.rstrip("/")) for p in paths)] == []


def test_the_tests_that_the_manual_names_are_there():
    names = re.findall(r"`([\w/]+\.py)`", text_of("docs/testing.md"))
    assert len(names) > 20
    assert [name for name in names if not (ROOT / "tests" / name).exists()] == []
