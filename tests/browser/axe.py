"""Accessibility faults, as axe finds them."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Page

# To preload, axe copies the stylesheets inline, which the content security policy forbids.
_OPTIONS = {"preload": False, "resultTypes": ["violations"]}
# Only what is asserted comes back, since Playwright is slow to carry axe's whole report.
_FAULTS = """async (options) => (await axe.run(options)).violations
  .map((each) => [each.impact, each.id, each.nodes[0].html])"""


def faults(page: Page) -> list[list[str]]:
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(_FAULTS, _OPTIONS)


def serious_faults(page: Page) -> list[list[str]]:
    return [each for each in faults(page) if each[0] in ("serious", "critical")]
