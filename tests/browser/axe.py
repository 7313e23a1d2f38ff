"""Accessibility faults, as axe finds them."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Page

# To preload, axe copies the stylesheets inline, which the content security policy forbids.
_OPTIONS = {"preload": False, "resultTypes": ["violations"]}
# Only what is asserted comes back, since Playwright is slow to carry axe's whole report.
_FAULTS = """async ([options, ignoring]) => {
  const rules = {};
  for (const { ruleId } of axe.getRules()) {
    if (ignoring.includes(axe.utils.getRule(ruleId).impact)) rules[ruleId] = { enabled: false };
  }
  const { violations } = await axe.run({ ...options, rules });
  return violations.map((each) => [each.impact, each.id, each.nodes[0].html]);
}"""


def faults(page: Page, ignoring: tuple[str, ...] = ()) -> list[list[str]]:
    """Rules whose faults have one of the impacts in `ignoring` are not run."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(_FAULTS, [_OPTIONS, list(ignoring)])


def serious_faults(page: Page) -> list[list[str]]:
    found = faults(page, ignoring=("minor", "moderate"))
    return [each for each in found if each[0] in ("serious", "critical")]
