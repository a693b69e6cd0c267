from tests.browser.players import button


def come_by_link(page, link):
    page.goto(link)
    button(page, "Sign in as").click()
    button(page, "Not now").click()
