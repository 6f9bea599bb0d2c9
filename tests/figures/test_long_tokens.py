"""A teacher's tokens may be long. Every kind keeps them inside its figure, and off other text."""

import json
import random
import re
from dataclasses import replace

import pytest

from site_builder.base.paths import BUNDLED_COURSE
from site_builder.course.course import load_widget
from site_builder.development import reference
from site_builder.lessons.widgets import previews
from site_builder.lessons.widgets.reachable import reachable
from site_builder.models.shards import course_with_models
from support.any_kind import wander
from support.browsing import visiting

pytestmark = pytest.mark.slow

TOKEN = re.compile('"(cats|chase|mice|nap|small|crane|flew|good|早|hot|tea|ice|winter|vois|see)"')
ENDINGS = {
    "latin": "donaudampfschifffahrtsgesellschaft",
    "chinese": "中華人民共和國國務院新聞辦公室",
}
SPILLS = """(html) => {
    const figure = document.querySelector(".prose > .widget")
    figure.outerHTML = html
    const root = document.querySelector(".prose > .widget")
    const frame = root.getBoundingClientRect()
    const walker = document.createTreeWalker(root.querySelector("form"), NodeFilter.SHOW_TEXT)
    const [lines, faults] = [[], new Set()]
    while (walker.nextNode()) {
        const {data, parentElement: owner} = walker.currentNode
        if (!data.trim() || !owner.checkVisibility({visibilityProperty: true})) continue
        if (owner.closest(".visually-hidden, textarea")) continue
        const range = new Range()
        range.selectNode(walker.currentNode)
        for (let {left, right, top, bottom} of range.getClientRects()) {
            for (let box = owner; box !== root; box = box.parentElement) {
                if (getComputedStyle(box).overflowX === "visible") continue
                const clip = box.getBoundingClientRect()
                left = Math.max(left, clip.left), right = Math.min(right, clip.right)
            }
            const inset = (bottom - top) / 4, isLong = /donau|中華|…/.test(data)
            top += inset, bottom -= inset
            if (left < right) lines.push({data, owner, isLong, left, right, top, bottom})
        }
    }
    for (const a of lines) {
        if (a.left < frame.left || a.right > frame.right) faults.add(`${a.data} sticks out`)
        const box = a.owner.closest("button, li, th, label")?.getBoundingClientRect()
        if (a.isLong && box && (a.right > box.right + 1 || a.bottom > box.bottom + 1))
            faults.add(`${a.data} leaves its box`)
        for (const b of lines.filter(b => a.isLong && b.owner !== a.owner)) {
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left)
            if (across > 2 && a.top < b.bottom && b.top < a.bottom)
                faults.add(`${a.data} covers ${b.data}`)
        }
    }
    if (root.scrollWidth > root.clientWidth + 1) faults.add("the figure is too wide")
    return [...faults]
}"""


def lengthened(entry, ending):
    written = json.dumps(entry.source.data, ensure_ascii=False)
    if not TOKEN.search(written):
        return None
    data = json.loads(TOKEN.sub(rf'"\1{ending}"', written))
    chapter = course_with_models(BUNDLED_COURSE).unread("gpt2")
    load_widget(chapter, replace(entry.source, data={"id": "a", "kind": entry.kind, **data}))
    return chapter.widgets["a"]


@pytest.mark.parametrize("script", ENDINGS)
def test_long_tokens_stay_inside_every_kind(browser, site_url, monkeypatch, tmp_path, script):
    monkeypatch.setenv("ATTENTION_COURSE_CACHE", str(tmp_path))
    monkeypatch.setattr(
        previews, "reachable", lambda widget, at, *_, **__: reachable(widget, at, 2)
    )
    entries = [lengthened(entry, ENDINGS[script]) for entry in reference.examples().values()]
    figures = [
        (entry.kind, f'<figure class="widget" data-widget="{entry.kind}"><form>'
                     f'<div class="widget-body">{html}</div></form></figure>')
        for entry in filter(None, entries)
        for html in wander(entry, random.Random(1), steps=3)
    ]  # fmt: skip
    assert {"kv-cache", "dot-product", "translation"} <= {kind for kind, _ in figures}
    faults = set()
    with visiting(browser, f"{site_url}en/glossary/index.html") as page:
        for width in (360, 1280):
            # Tall, since a pinned row of buttons covers what scrolls under it on purpose.
            page.set_viewport_size({"width": width, "height": 2400})
            for kind, html in figures:
                faults |= {f"{kind} at {width}: {fault}" for fault in page.evaluate(SPILLS, html)}
    assert sorted(faults) == []


@pytest.mark.parametrize(
    "chapter", ["attention", "circuits", "masks", "modern", "real-code", "train"]
)
def test_the_courses_own_tokens_are_not_cut_short(browser, site, chapter):
    cut = """[...document.querySelectorAll(".widget :is(.token, th, .bridge span, svg text)")]
        .filter(it => it instanceof SVGElement ? /.…/.test(it.textContent)
            : getComputedStyle(it).textOverflow === "ellipsis" && it.scrollWidth > it.clientWidth)
        .map(it => it.textContent)"""
    phone = {"viewport": {"width": 360, "height": 720}, "java_script_enabled": False}
    url = (site / f"en/{chapter}/index.html").as_uri()
    with visiting(browser, url, ready=False, **phone) as page:
        assert page.evaluate(cut) == []
