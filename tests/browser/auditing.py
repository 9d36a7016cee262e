"""What every page must pass: no sideways scrolling on a small phone, and nothing serious for axe."""

from axe_playwright_python.base import AXE_SCRIPT

SMALL_PHONE = 360

_FINDINGS = """async (options) => {
    const { violations } = await axe.run({ iframes: false, resultTypes: ["violations"], ...options });
    return violations.flatMap(({ id, nodes }) => nodes
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`));
}"""
# The theme changes nothing but colours. The slow rule `region` finds nothing serious.
_RULES = {
    "light": {"rules": {"region": {"enabled": False}}},
    "dark": {"runOnly": ["color-contrast", "link-in-text-block"]},
}


def findings(page, theme):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate(_FINDINGS, _RULES[theme])
    if page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth"):
        found.append("It scrolls sideways.")
    return found
