"""Keeps the docs' lists true."""

import re
from pathlib import Path

import pytest
from django.core.management import get_commands

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "client/README.md", *sorted(ROOT.glob("docs/*.md"))]


def table(page, heading):
    """The cells of each row under a heading."""
    section = (ROOT / "docs" / page).read_text().partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    blocks = re.findall(r"^\|[-|]+\|\n((?:\|.*\n)+)", section, re.MULTILINE)
    return [[cell.strip() for cell in line.split("|")[1:-1]] for block in blocks for line in block.splitlines()]


def quoted(cell):
    return re.findall(r"`([^`]+)`", cell)


def listed(page, heading):
    return {name for first, *_ in table(page, heading) for name in quoted(first)}


def test_the_openapi_document_tells_the_limits_and_the_error_codes(visitor):
    opening = visitor.get("schema/", format="json")["info"]["description"].splitlines()
    assert "| Reads | 1,200 a player in 1 minute |" in opening
    assert "| `match_over` | 409 | This match is over. |" in opening


def test_every_setting_and_command_is_listed():
    read = re.findall(r'"(HAPWHITE_[A-Z_]+|[A-Z]+_URL)"', (ROOT / "hapwhite/environment.py").read_text())
    assert listed("operating.md", "Settings") == set(read)
    ours = {name for name, app in get_commands().items() if (ROOT / app.replace(".", "/")).is_dir()}
    assert {usage.split()[0] for usage in listed("operating.md", "Commands")} == ours


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings], path
