"""After a redraw the page holds what the browser's own parser makes of the new HTML."""

import pytest

from support.browsing import visiting
from support.redrawing import FIRST_MISMATCH, SET_UP, bundled, random_views


@pytest.fixture(scope="module")
def redrawing(browser):
    with visiting(browser, None) as page:
        page.add_script_tag(content=bundled())
        yield page


@pytest.fixture
def page(redrawing):
    redrawing.evaluate("document.body.replaceChildren()")
    redrawing.evaluate(SET_UP)
    return redrawing


def show(page, *views, ahead=""):
    for html in views:
        page.evaluate("([html, ahead]) => show(html, ahead)", [html, ahead])


@pytest.mark.parametrize("seed", range(20))
def test_random_changes(page, seed):
    views = random_views(seed)
    at = page.evaluate(FIRST_MISMATCH, views)
    assert at == -1, views[at - 1 : at + 1]


@pytest.mark.parametrize(
    "view",
    [
        "<div><!-- <b> --><b>{}</b></div>",
        "<ul><li>a<li>{}</ul>",
        "<p title='>{}'>a</p>",
        "<table><tr><td>{}</td></tr></table>",
        "<div><p><div>{}</div></p></div>",
        "<p>1 < {}</p>",
        "<style>a > b {{ top: {}px }}</style>",
    ],
)
def test_html_that_only_a_parser_can_follow(page, view):
    assert page.evaluate(FIRST_MISMATCH, [view.format(n) for n in range(3)]) == -1


def test_only_what_differs_is_touched(page):
    show(page, '<p>\n<b class="a">1</b>\n<i>2</i></p>')
    page.evaluate("""() => {
      window.watcher = new MutationObserver((records) => window.seen = records)
      watcher.observe(body, {subtree: true, childList: true, attributes: true, characterData: true})
    }""")
    show(page, '<p>\n<b class="b">1</b>\n<i>3</i></p>')
    assert page.evaluate("watcher.disconnect(), seen.map((it) => it.type)") == [
        "attributes",
        "characterData",
    ]


def test_a_field_that_is_ahead_keeps_its_text_and_catches_up_later(page):
    view = '<div><input name="n" value="a" title="{}"></div>'
    show(page, view.format(1))
    page.fill("input", "typed")
    show(page, view.format(2), ahead="n")
    assert page.input_value("input") == "typed"
    page.fill("input", "a")
    show(page, view.format(2))
    assert page.get_attribute("input", "title") == "2"


def test_a_kept_element_survives_a_move_to_another_parent(page):
    kept = '<div id="kept" data-keep></div>'
    show(page, f"<main><div>{kept}</div><div></div></main>")
    page.evaluate("kept.append('mine')")
    show(page, f"<main><div></div><div>{kept}</div></main>")
    assert page.text_content("main > :last-child > #kept") == "mine"


def test_what_is_open_or_focused_stays_so_when_its_neighbours_change(page):
    rest = '<details><summary>s</summary>{}</details><p>see <a href="#">this</a> {}</p>'
    show(page, f"<div>{rest.format(1, 1)}</div>")
    page.click("summary")
    page.evaluate("window.link = document.querySelector('a'); link.focus()")
    show(page, f"<div><hr>{rest.format(2, 2)}</div>")
    assert page.evaluate(
        "[document.querySelector('details').open, document.activeElement === link]"
    ) == [True, True]


def test_a_sentence_that_a_translator_has_turned_round(page):
    view = "<p><b>{}</b> of <b>9</b></p>"
    show(page, view.format(1))
    page.evaluate("body.firstChild.innerHTML = '<b>9</b> 之 <b>1</b>'")
    show(page, view.format(2))
    assert page.text_content("p") == "2 of 9"
