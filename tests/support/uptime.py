import pytest

from hapwhite.core.uptime import uptime


@pytest.fixture
def never_down(monkeypatch):
    """A gap in the heartbeat is then that of a web process that is up, and too busy to write."""
    monkeypatch.setattr(uptime, "is_unbroken_since", lambda _: True)
