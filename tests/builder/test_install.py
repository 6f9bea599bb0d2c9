"""Installed from a wheel or a git URL, outside the checkout, the command gives a working course."""

import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from site_builder.base.paths import ROOT
from support.browsing import matrix_values, visiting, wait_until_ready
from support.courses import Course, cache_with_tools, running_serve, snapshot
from support.guides import follow
from support.hosting import hosting

pytestmark = pytest.mark.slow

CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd):
    subprocess.run(list(map(str, command)), cwd=cwd, env=CLEAN, check=True)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as one commit, so that changes count before they are committed."""
    folder = tmp_path_factory.mktemp("source") / "repository"
    ignored = [line.strip("/") for line in (ROOT / ".gitignore").read_text().split()]
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", *ignored))
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in "init -q", "add -A", "commit -q --no-gpg-sign -m Test":
        run(*git, *step.split(), cwd=folder)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git URL"])
def command(request, repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("我的 tools")
    pip, source = [sys.executable, "-m", "pip", "--quiet"], f"git+{repository.as_uri()}"
    if request.param == "wheel":
        run(*pip, "wheel", "--no-deps", repository, cwd=folder)
        (source,) = folder.glob("*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
    run(*pip, "--python", "venv", "install", "--no-compile", source, cwd=folder)
    return folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "attention-course"


def test_build_gives_the_bundled_course(command, browser, tmp_path):
    run(command, "build", cwd=tmp_path)
    with visiting(browser, (tmp_path / "dist/en/attention/index.html").as_uri()) as page:
        widget = page.locator("[data-widget=dot-product]")
        widget.locator('[data-key="2"]').click()
        expect(widget).to_have_attribute("data-source", "python")
        expect(widget.locator("[data-sum]")).to_have_text("1.4754")


def test_serve_gives_a_new_course(command, browser, tmp_path):
    run(command, "new", "my course", cwd=tmp_path)
    folder = tmp_path / "my course"
    with (
        running_serve("--port", 0, command=[command], environment=CLEAN, cwd=folder) as url,
        visiting(browser, f"{url}en/first-steps/index.html") as page,
    ):
        table = page.locator("#table")
        table.get_by_role("radio", name="Weights").check()
        expect(table).to_have_attribute("data-source", "python")
        assert matrix_values(table, "weights")[3][0] == pytest.approx(0.3187, abs=1e-4)

        page.get_by_label("Exactly 1").check()
        expect(page.locator("#quiz fieldset")).to_have_attribute("data-result", "right")

        exercise = page.locator("#softmax")
        exercise.get_by_role("textbox").fill("def softmax(s): return s / s.sum()")
        exercise.locator("[name=check]").click()
        expect(exercise).to_have_attribute("data-mistake", "no-exp")


def test_an_installed_builder_writes_the_site_that_a_clone_does(command, tmp_path):
    """The cache is not shared for the bundles, or both would simply use the same entry."""
    course = Course.tiny(tmp_path / "course")
    cache = cache_with_tools(tmp_path / "cache")
    for link in cache.glob("bundles-*"):
        link.unlink()
    settings = CLEAN | {"ATTENTION_COURSE_CACHE": str(cache)}
    subprocess.run([command, "build"], cwd=course.folder, env=settings, check=True)
    assert snapshot(course.folder / "dist") == course.build(tmp_path / "from a clone")


def test_following_the_guide_gives_a_slider(command, browser, tmp_path):
    guide = (ROOT / "docs/adding-a-kind.md").read_text("utf-8")
    steps = re.findall(r"   ```\w+\n(.*?)   ```", guide, re.DOTALL)
    typed, entry, line = map(textwrap.dedent, steps)
    run(command, "new", "my-course", cwd=tmp_path)
    course = Course(tmp_path / "my-course")
    run(command, *typed.split()[1:], cwd=course.folder)
    for name, text in ("first-steps/widgets.yaml", entry), ("first-steps/en/lesson.md", line):
        course.write(name, f"{course.read(name)}\n{text}")
    page_path = "en/first-steps/index.html"
    with running_serve("--port", 0, command=[command], environment=CLEAN, cwd=course.folder) as url:
        for address in (url + page_path, (course.folder / "dist" / page_path).as_uri()):
            with visiting(browser, address) as page:
                page.locator("#heat [name=temperature]").fill("2")
                # e¹ / (e¹ + e^0.5 + e^−0.5)
                expect(page.locator("#heat .number").first).to_have_text("0.5465")


LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1z"/></svg>'
FILES = {"slides.pdf": b"%PDF-1.4 slides", "lab.ipynb": b'{"cells": []}'}
MORE_WIDGETS = "- {id: heat, kind: temperature}\n- {id: try, kind: cell, source: try.py}\n"


def make_a_teachers_course(command, folder):
    """By the guides: two bundled chapters, and one of its own in English and Spanish."""
    run(command, "new", "course", cwd=folder)
    course, lesson = Course(folder / "course"), "first-steps/en/lesson.md"
    assert [follow(name, course) for name in ("your-own-course.md", "own-numbers.md")] == [5, 10]
    course.replace("course.yaml", "[en]", "[en, es]")
    course.write("logo.svg", LOGO)
    for name, content in FILES.items():
        course.write(f"first-steps/{name}", content)
    run(command, "new-kind", "temperature", cwd=course.folder)
    course.write("first-steps/try.py", "print(np.arange(4).sum())")
    course.write("first-steps/widgets.yaml", course.read("first-steps/widgets.yaml") + MORE_WIDGETS)
    course.write(lesson, f"{course.read(lesson)}\n::: widget heat\n\n::: widget try\n")
    course.write("first-steps/es/lesson.md", course.read(lesson).replace("Here are", "Aquí están"))
    course.write("first-steps/es/words.yaml", "title: Primeros pasos")
    course.write("locales/es/quiz.yaml", "right: Correcto.")
    run(command, "build", "--strict", cwd=course.folder)
    return course.folder / "dist"


def study_in_spanish(page, root):
    page.goto(f"{root}es/first-steps/index.html")
    wait_until_ready(page)
    expect(page.locator("h1")).to_have_text("Primeros pasos")
    assert page.locator(".brand img").evaluate("image => image.decode().then(() => true)")

    page.locator("#heat [name=temperature]").fill("2")
    expect(page.locator("#heat .number").first).to_have_text("0.5465")
    page.locator("#try [name=run]").click()
    expect(page.locator("#try output[name=printed]")).to_have_text("6")

    page.locator("#sums [name=retry]").click()
    equal, share = page.locator("#sums fieldset").all()
    equal.get_by_role("textbox").fill("half")
    equal.get_by_role("textbox").press("Enter")
    expect(equal.get_by_role("alert")).to_contain_text("Type one number")
    equal.get_by_role("textbox").fill("0,5")
    equal.get_by_role("textbox").press("Enter")
    expect(equal.locator(".verdict")).to_contain_text("Correcto.")
    keys = re.search(r"All (\d) tokens", share.inner_text())[1]
    share.get_by_role("textbox").fill(f"1/{keys}")
    share.get_by_role("button").click()
    expect(page.locator("#sums")).to_have_attribute("data-score", "2")
    page.reload()
    expect(equal.get_by_role("textbox")).to_have_value("0,5")
    links = [page.get_by_role("link", name=name) for name in ("slides", "notebook")]
    addresses = [link.evaluate("link => link.href") for link in links]

    page.locator("[rel=prev]").click()
    expect(page.locator("main")).to_have_attribute("lang", "en")
    expect(page.locator(".untranslated")).to_have_text("Esta página aún no está traducida.")
    expect(page.locator("html")).to_have_attribute("data-runtime", "ready")
    return addresses


@pytest.mark.parametrize("command", ["wheel"], indirect=True)
def test_a_teachers_course_works_offline_and_from_disk(command, browser, tmp_path):
    site = make_a_teachers_course(command, tmp_path)
    options = {"service_workers": "allow", "errors_allowed": True, "locale": "es-MX"}
    with visiting(browser, None, **options) as page:
        with hosting(site) as host:
            page.goto(host.url)
            expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=90_000)
            assert page.url == f"{host.url}es/index.html"
        slides, _ = study_in_spanish(page, host.url)
        assert page.evaluate("async url => (await fetch(url)).text()", slides) == "%PDF-1.4 slides"
        page.go_back()
        with page.expect_download() as saving:
            page.get_by_role("link", name="notebook").click()
        assert saving.value.suggested_filename == "lab.ipynb"
        assert saving.value.path().read_bytes() == FILES["lab.ipynb"]
    with visiting(browser, None) as page:
        for address in study_in_spanish(page, f"{site.as_uri()}/"):
            path = Path(url2pathname(urlparse(address).path))
            assert path.read_bytes() == FILES[path.name]
