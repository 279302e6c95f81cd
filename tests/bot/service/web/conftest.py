import pytest

from tests.bot.service.harness import PASSWORD
from tests.browser import accessibility_faults, overflow_pixels


@pytest.fixture
def visitor(chromium, running):
    """Not logged in. A script's error, or anything loaded from elsewhere or blocked, fails the test."""
    with chromium.new_context(base_url=running.url) as context:
        page, faults = context.new_page(), []
        page.set_default_timeout(60_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "status of 4" in message.text or faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(running.url) or faults.append(request.url))
        yield page
        assert [each for each in faults if "[DOM]" not in str(each)] == []


@pytest.fixture
def log_in():
    def log_in(page):
        page.get_by_label("Admin password").fill(PASSWORD)
        page.get_by_role("button", name="Log in").click()
        page.get_by_role("button", name="Log out").wait_for()

    return log_in


@pytest.fixture
def page(visitor, running):
    visitor.goto(f"/login?token={running.web.access.link_token()}")
    return visitor


@pytest.fixture
def check_layout(page):
    """The page passes axe, and scrolls sideways at no width. Axe is slow, so few pages get it on a phone too."""

    def check(also_on_a_dark_phone=False):
        for width in (390, 768, 1080, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            assert overflow_pixels(page) == 0
            if width == 1280 or (width == 390 and also_on_a_dark_phone):
                page.emulate_media(color_scheme="dark" if width == 390 else "light")
                assert accessibility_faults(page) == []

    return check
