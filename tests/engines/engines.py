"""Firefox, and WebKit as its GTK port builds it, each behind its own WebDriver server."""

import os
import re
from contextlib import contextmanager

import httpx
from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector

from tests.support.servers import Process, free_port
from tests.support.services import NotInstalled, program


class Screen(Process):
    """WebKitGTK cannot run without one."""

    def __init__(self, folder):
        command = [program("Xvfb"), "-displayfd", 1, "-nolisten", "tcp", "-screen", 0, "1400x1000x24"]
        super().__init__(command, folder / "screen.log")

    def __exit__(self, *_):
        self.process.terminate()  # If killed, it would leave its socket in /tmp.
        self.process.wait()

    @property
    def display(self):
        number = re.search(r"^(\d+)\n", self.log.read_text(), re.MULTILINE)
        return number and f":{number[1]}"

    def is_ready(self):
        return self.display


class DriverServer(Process):
    def __init__(self, command, folder, **variables):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_"))}
        env = inherited | {"HOME": str(folder)} | variables
        super().__init__([*command, "--host=127.0.0.1", f"--port={port}"], folder / "driver.log", env)

    def is_ready(self):
        try:
            return httpx.get(f"{self.url}/status", trust_env=False).is_success
        except httpx.TransportError:
            return False

    def browser(self, options):
        config = ClientConfig(self.url, timeout=90)  # By default it would wait for ever on a browser that hangs.
        return webdriver.Remote(self.url, options=options, client_config=config, file_detector=UselessFileDetector())


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = _firefox_program()
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # It would call its maker's servers.
    server = DriverServer([program("geckodriver"), "--websocket-port=0", f"--profile-root={folder}"], folder)
    with server, server.browser(options) as browser:
        yield browser


@contextmanager
def webkit(folder):
    command = [program("WebKitWebDriver")]
    with (
        Screen(folder) as screen,
        # Or it would paint through an emulated graphics card.
        DriverServer(command, folder, DISPLAY=screen.display, WEBKIT_SKIA_ENABLE_CPU_RENDERING="1") as server,
        server.browser(webdriver.WebKitGTKOptions()) as browser,
    ):
        yield browser


def _firefox_program():
    try:
        return program("firefox-esr")
    except NotInstalled:
        return program("firefox")
