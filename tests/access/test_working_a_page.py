"""Three pages in English; a slow test covers every page, language, theme and width."""

import pytest

from support.browsing import visiting
from support.replaying import work_and_compare
from support.sweeping import faults_in_view, page_address


@pytest.mark.parametrize("name", ["home", "masks", "playground"])
def test_keys_work_every_widget_as_the_build_would_draw_it(browser, site_url, name):
    with visiting(browser, None) as page:
        work_and_compare(page, site_url + page_address("en", name), name)
        assert faults_in_view(page, 360, "dark") == []
