"""What must hold on every page."""

from axe_playwright_python.sync_playwright import Axe

FINISH_ANIMATIONS = """document.getAnimations()
    .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
    .forEach((animation) => animation.finish())"""


def assert_usable(page):
    """The page has no serious axe-core finding, and does not scroll sideways."""
    page.evaluate(FINISH_ANIMATIONS)  # Contrast is judged at rest, not halfway through a fade.
    findings = [
        f"{violation['id']}: {node['html'][:200]} {node['failureSummary']}"
        for violation in Axe().run(page).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert findings == [], "\n".join(findings)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
