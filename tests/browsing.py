"""What the tests of pages share."""

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
HOSTILE = "<img src=x onerror=alert(1)>"

expect.set_options(timeout=20_000)


def sit(page, name, form="#sit"):
    page.locator(f"{form} [name=name]").fill(name)
    page.locator(f"{form} button").tap()
    expect(page.locator("#invite")).to_be_visible()
    return page


def table_of(page):
    return page.url.partition("#")[0].rpartition("/")[2]


def fits(page):
    return page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [360, 640]


def spot(page, name):
    return page.locator(f'[data-spot="{name}"]:visible')
