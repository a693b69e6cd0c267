"""A break passes only if the changelog names it, beside the step that upgrades a program."""

import re

from tests.releases.pinned import ROOT


def named_since(release, changelog=None):
    """What stands in backticks in the first cell of a table's row that has a step in its second."""
    later = (changelog or (ROOT / "CHANGELOG.md").read_text()).partition(f"\n## {release}\n")[0]
    rows = re.findall(r"^\|([^|]+)\|\s*[^|\s][^|]*\|$", later, re.MULTILINE)
    return {name for row in rows for name in re.findall(r"`(.+?)`", row)}


def unannounced(complaints, release, changelog=None):
    beginnings = tuple(f"{name} " for name in named_since(release, changelog))
    return [each for each in complaints if not _as_the_manual_names_it(each).startswith(beginnings)]


def _as_the_manual_names_it(complaint):
    complaint = re.sub(r"^ErrorItem.code has lost the value (\w+)", r"\1 is gone", complaint)
    complaint = re.sub(r"^(command|script|setting|error|event|page|client) (Async(?=Client\.))?", "", complaint)
    return re.sub(r"{\w+_id}", "{id}", complaint.replace("/api/v1/", ""))
