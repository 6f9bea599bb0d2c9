"""After a redraw the page holds what the browser's own parser makes of the new HTML."""

import random
from html import escape

import pytest

from site_builder.paths import STATIC
from site_builder.tools import node_modules, node_tool, run
from support.browsing import visiting

BUNDLE = """const [modules, entry] = process.argv.slice(1)
const {outputFiles} = require(modules + "/esbuild").buildSync({
  entryPoints: [entry], bundle: true, globalName: "subject", nodePaths: [modules], write: false})
process.stdout.write(outputFiles[0].text)"""
SET_UP = """() => {
  window.body = document.body.appendChild(document.createElement("form"))
  window.show = (html, ahead = "") => subject.redraw(body, html, (name) => name === ahead)
  window.describe = (node) => node.nodeType !== 1 ? node.data : [
    node.namespaceURI, node.localName,
    [...node.attributes].map(({name, value}) => [name, value]).sort(),
    node.matches("input, select, textarea") ? [node.value, node.checked] : null,
    [...node.childNodes].map(describe),
  ]
}"""
FIRST_MISMATCH = """(views) => views.findIndex((html, i) => {
  const every = (n, selector) => i % n ? [] : body.querySelectorAll(selector)
  for (const field of every(3, "[type=text], textarea")) field.value = i
  for (const box of every(4, "[type=checkbox]")) box.click()
  for (const list of every(5, "select")) list.selectedIndex = 0
  show(html)
  const parsed = Object.assign(document.createElement("form"), {innerHTML: html})
  body.normalize()
  return JSON.stringify(describe(body)) !== JSON.stringify(describe(parsed))
})"""
TEXTS = ["", "", "\n", "\n", "1", "two words", "a & b", "<i>", "\nx", 'é"中', "a\r\nb"]
CHILDREN = {
    "div": ["div", "div", "p", "table", "svg", "pre", "textarea", "select", "text", "box"],
    "p": ["b", "button", "br"],
    "b": ["b"],
    "table": ["tbody"],
    "tbody": ["tr"],
    "tr": ["td", "th"],
    "td": ["b"],
    "svg": ["g", "path"],
    "g": ["g", "path"],
}


class Node:
    def __init__(self, rng, tag, depth):
        self.tag, self.depth, self.id = tag, depth, None
        if rng.random() < 0.15:
            self.id = f"n{rng.getrandbits(40)}"
        self.text, self.title, self.chosen = rng.choice(TEXTS), None, 0
        self.children = []
        for _ in range(rng.randrange(4)):
            self.grow(rng)

    def grow(self, rng):
        if self.tag in CHILDREN and self.depth < 5:
            child = Node(rng, rng.choice(CHILDREN[self.tag]), self.depth + 1)
            self.children.insert(rng.randint(0, len(self.children)), child)

    def walk(self):
        return [self, *(node for child in self.children for node in child.walk())]

    def change(self, rng):
        match rng.randrange(6):
            case 0:
                self.text = rng.choice(TEXTS)
            case 1:
                self.title = rng.choice([None, *TEXTS])
            case 2:
                self.chosen = rng.randrange(3)
            case 3:
                self.grow(rng)
            case 4:
                rng.shuffle(self.children)
            case _:
                self.children = self.children[1:]

    def __str__(self):
        tag, text = self.tag, escape(self.text)
        named = {"id": self.id, "title": self.title}
        attributes = "".join(f' {k}="{escape(v)}"' for k, v in named.items() if v is not None)
        match tag:
            case "text":
                return f'<input type="text"{attributes} value="v{self.chosen}">'
            case "box":
                checked = " checked" * (self.chosen > 0)
                return f'<input type="checkbox" value="on"{attributes}{checked}>'
            case "br":
                return f"<br{attributes}>"
            case "path":
                return f'<path pathLength="{self.chosen}"{attributes}/>'
            case "select":
                text = "".join(
                    f"<option{' selected' * (i == self.chosen)}>{i}</option>" for i in range(3)
                )
            case "table" | "tbody" | "tr":
                text = "\n"
        return f"<{tag}{attributes}>{text}{''.join(map(str, self.children))}</{tag}>"


@pytest.fixture(scope="module")
def redrawing(browser):
    entry = STATIC / "js/widgets/redraw.js"
    script = run([node_tool("node"), "-e", BUNDLE, node_modules(), entry], "no bundle")
    with visiting(browser, None) as page:
        page.add_script_tag(content=script)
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
    rng = random.Random(seed)
    roots, views = [Node(rng, "div", 0) for _ in range(4)], []
    for _ in range(100):
        nodes = [node for root in roots for node in root.walk()]
        for node in rng.choices(nodes, k=rng.randrange(4)):
            node.change(rng)
        views.append("\n".join(map(str, roots)))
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
