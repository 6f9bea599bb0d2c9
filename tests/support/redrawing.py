"""redraw.js by itself, and seeded runs of changing HTML to give it."""

import random
from functools import cache
from html import escape

from site_builder.base.paths import STATIC
from site_builder.base.tools import node_modules, node_tool, run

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


@cache
def bundled():
    entry = STATIC / "js/widgets/redraw.js"
    return run([node_tool("node"), "-e", BUNDLE, node_modules(), entry], "no bundle")


def random_views(seed):
    rng = random.Random(seed)
    roots, views = [Node(rng, "div", 0) for _ in range(4)], []
    for _ in range(100):
        nodes = [node for root in roots for node in root.walk()]
        for node in rng.choices(nodes, k=rng.randrange(4)):
            node.change(rng)
        views.append("\n".join(map(str, roots)))
    return views
