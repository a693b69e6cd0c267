"""The two engines that tests/browser leaves out. Each test's last screen is kept in its temporary folder."""

from contextlib import ExitStack

import pytest

from tests.engines.engines import firefox, webkit
from tests.engines.page import Page
from tests.support.fixtures import skip_if_not_installed
from tests.support.servers import Server


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture(scope="session", params=[firefox, webkit])
def browser(request, tmp_path_factory):
    with ExitStack() as stack:
        with skip_if_not_installed():
            running = stack.enter_context(request.param(tmp_path_factory.mktemp("browser")))
        running.set_window_size(1280, 900)
        yield running


@pytest.fixture
def page(browser, tmp_path):
    page = Page(browser)
    yield page
    browser.save_screenshot(tmp_path / "last.png")
    assert page.thrown() is None
