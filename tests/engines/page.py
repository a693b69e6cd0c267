"""Uses a page through WebDriver as a person does, and waits for it as Playwright would."""

import json

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchFrameException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

CONTROLS = "button, a, [role=button], input[type=submit]"
HEADINGS = "h1, h2, h3"

_WHILE_THE_PAGE_CHANGES = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchFrameException,
    StaleElementReferenceException,
)
_FIND = r"""const [selector, pattern] = arguments;
    const nameOf = (each) => each.getAttribute("aria-label") ?? (each.innerText || each.value || "");
    return [...document.querySelectorAll(selector)]
        .filter((each) => each.getClientRects().length && !each.matches(":disabled, [aria-disabled=true]"))
        .map((each) => [each, nameOf(each).replace(/\s+/g, " ").trim()])
        .filter(([, name]) => new RegExp(pattern).test(name));"""
_NOTE_ERRORS = """const note = (text) => sessionStorage.setItem("thrown", text);
    addEventListener("error", (event) => note(event.message));
    addEventListener("unhandledrejection", (event) => note(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));"""


class Page:
    """A `name` is a regular expression, sought in an element's label or else its text."""

    def __init__(self, browser):
        self.browser = browser

    def open(self, url):
        self.browser.get(url)
        self.browser.execute_script(_NOTE_ERRORS)

    def open_as(self, caller, server, path="/"):
        self.browser.get(f"{server.url}/admin/login/")  # Firefox keeps a page of JSON from the site's storage.
        self.browser.execute_script("localStorage.setItem('hapwhite:token', arguments[0])", json.dumps(caller.token))
        self.open(server.url + path)

    def reload(self):
        self.browser.refresh()
        self.browser.execute_script(_NOTE_ERRORS)

    def thrown(self):
        """The last error that a script left uncaught since a page was opened here."""
        return self.browser.execute_script("const last = sessionStorage.thrown; sessionStorage.clear(); return last")

    def until(self, probe, wanted):
        wait = WebDriverWait(self.browser, 60, 0.05, _WHILE_THE_PAGE_CHANGES)
        return wait.until(lambda _: probe(), f"Never saw {wanted}.")

    def names(self, selector, name=""):
        return [found for _, found in self.browser.execute_script(_FIND, selector, name)]

    def find(self, selector, name=""):
        return self._with_first(selector, name, lambda element, _: element)

    def see(self, name, selector="body"):
        return self._with_first(selector, name, lambda _, found: found)

    def press(self, name, selector=CONTROLS):
        """Returns the whole name of what was pressed."""
        return self._with_first(selector, name, lambda element, found: element.click() or found)

    def type(self, keys):
        ActionChains(self.browser).send_keys(keys).perform()

    def fill(self, label, text):
        self.browser.execute_script("return arguments[0].control", self.find("label", label)).send_keys(text)

    def fits_its_window(self):
        return self.browser.execute_script("return document.documentElement.scrollWidth <= innerWidth")

    def _with_first(self, selector, name, act):
        def attempt():
            found = self.browser.execute_script(_FIND, selector, name)
            return found and [act(*found[0])]

        return self.until(attempt, f"{name!r} in {selector!r}")[0]
