"""What must hold on every page."""

from axe_playwright_python.sync_playwright import Axe

FINISH_ANIMATIONS = """document.getAnimations()
    .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
    .forEach((animation) => animation.finish())"""

OVERLAPPING_LINES = """() => {
    const boxes = [...document.querySelectorAll("main :is(p, li, h1, h2, h3)")]
        .filter((line) => line.checkVisibility() && !line.closest(".unseen"))
        .map((line) => [line, line.getBoundingClientRect()]);
    const cross = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const collides = ([line, box], [other, its]) => !line.contains(other) && !other.contains(line) && cross(box, its);
    return boxes.filter((one) => boxes.some((other) => collides(one, other))).map(([line]) => line.innerText);
}"""


def overlapping_text(page):
    return page.evaluate(OVERLAPPING_LINES)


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
