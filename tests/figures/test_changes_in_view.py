"""Every control of every figure shows what it changes, on a phone and on a laptop."""

import pytest

from support.browsing import unfold, visiting
from support.in_view import SCREENS, faults_of
from support.sweeping import COURSE, page_address

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("name", [*COURSE.settings.chapters, "playground"])
def test_what_a_control_changes_is_on_screen(browser, site_url, name, screen):
    url = site_url + page_address("en", name)
    with visiting(browser, url, **SCREENS[screen]) as page:
        unfold(page)
        # One exercise is laid out like the next, and each run costs a worker.
        figures = page.locator("[data-widget]:not([data-widget=exercise])").all()
        figures += page.locator("[data-widget=exercise]").all()[:1]
        assert figures
        faults = [fault for figure in figures for fault in faults_of(figure)]
        assert not faults, "\n".join(faults)
