"""A real browser for the tests: the system's Chromium, driven by Playwright."""

import sqlite3
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import find_chromium, launch
from tests.support.flaky_proxy import ScriptedProxy
from tests.support.servers import Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session", autouse=True)
def _needs_chromium():
    if not find_chromium():
        pytest.skip("No browser: install Chromium, or name its path in CHROMIUM.")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One real server for all the tests of the web client, so each makes players of its own.

    They play faster than any person, which counts only with the limits off.
    """
    with Server(tmp_path_factory.mktemp("site"), HAPWHITE_THROTTLE="off") as server:
        yield server


@pytest.fixture(scope="session")
def host(site):
    return site.organizer("host")


@pytest.fixture
def proxy(site):
    """Another address of the site, over a line that the test can spoil."""
    with ScriptedProxy(site.port) as running:
        yield running


@pytest.fixture
def new_player(site):
    """Signs up a player whose display name is `name`, and whose username is unique."""
    taken = set()

    def sign_up(name):
        if name not in taken:
            free_name(site, name)
        taken.add(name)
        return site.sign_up(f"player-{uuid4().hex[:8]}", display_name=name)

    return sign_up


def free_name(site, name):
    """Takes it from an earlier test's player, or this test's Ann would be "Ann (2)"."""
    statement = "UPDATE players_player SET display_name = '', shown_look = username_look WHERE display_name = ?"
    with closing(sqlite3.connect(Path(site.env["HAPWHITE_DATA_DIR"], "hapwhite.sqlite3"), 30)) as database, database:
        database.execute(statement, [name])


@pytest.fixture(scope="module")
def browser():
    """Closed after each module: while Playwright's event loop runs, Django refuses to query in this thread."""
    with launch() as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens a page in a browser of its own, taking the options of `Browser.new_context`.

    The test fails if any of its pages throws, or logs an error that holds none of the `tolerated` texts.
    """
    contexts, errors = [], []

    def open_page(*, tolerated=(), **options):
        def note(message):
            if message.type == "error" and not any(text in message.text for text in tolerated):
                errors.append(f"{message.text} ({message.location['url']})")

        context = browser.new_context(**{"viewport": {"width": 1280, "height": 800}, **options})
        context.set_default_timeout(15_000)
        context.on("console", note)
        context.on("weberror", lambda thrown: errors.append(str(thrown.error)))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
