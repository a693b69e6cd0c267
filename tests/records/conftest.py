import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command

VERSION_1 = Path(__file__).with_name("version-1.json")


@pytest.fixture
def record():
    """Handed out by the first release. It is never made again: every later release must still verify it."""
    return json.loads(VERSION_1.read_bytes())


@pytest.fixture
def run_verify(tmp_path):
    """Gives the command's exit code and what it printed, for a record or for a file's bytes."""

    def run(content):
        file, printed = tmp_path / "record.json", StringIO()
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        try:
            call_command("verify", file, stdout=printed, stderr=printed)
        except SystemExit as stopped:
            return stopped.code, printed.getvalue()
        return 0, printed.getvalue()

    return run
