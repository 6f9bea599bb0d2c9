"""A course's author, its logo, and the files that its lessons link to."""

import json
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup

from site_builder.course.includes import MAX_LINKED_BYTES
from support.courses import LESSON, PIXEL, WORDS


def test_the_author_and_the_logo_are_on_every_page(course, tmp_path):
    course.write("art/logo.png", PIXEL)
    course.replace("course.yaml", "[one]", "[one]\nauthor: A <b> & *C*\nlogo: art/logo.png")
    site = course.build(tmp_path / "out")
    for address, up in ("en/index.html", "../"), ("en/one/index.html", "../../"):
        soup = BeautifulSoup(site[address], "html.parser")
        assert soup.select_one("meta[name=author]")["content"] == "A <b> & *C*"
        assert soup.select_one("footer .author").text == "By A <b> & *C*"
        source = soup.select_one(".brand img")["src"]
        assert site[source.removeprefix(up)] == PIXEL
        assert soup.select_one("link[rel=icon]")["href"] == source


@pytest.mark.parametrize(
    ("logo", "message"),
    [
        ("logo.png", 'there is no file "logo.png"'),
        ("course.yaml", 'browsers cannot show "course.yaml"'),
        ("https://a.example/a.png", "the site loads nothing from elsewhere"),
        ("../a.png", '"../a.png" lies outside the course'),
    ],
)
def test_a_wrong_logo(course, logo, message):
    course.replace("course.yaml", "[one]", f"[one]\nlogo: {logo}")
    (found,) = course.mistakes()
    assert found.startswith(f"course.yaml:3: {message}")


def test_linked_files_are_published_under_their_names_and_follow_an_edit(course, tmp_path):
    course.write("one/lab.ipynb", "{}")
    course.write("one/unlinked.pdf", "exam")
    course.append("[Slides](<week 1 講義.pdf#page=2>)")
    course.replace(WORDS, "Café.", "'[Lab](lab.ipynb)'")
    for version in b"%PDF-1", b"%PDF-2":
        course.write("one/en/week 1 講義.pdf", version)
        site = course.build(tmp_path / "out")
        soup = BeautifulSoup(site["en/one/index.html"], "html.parser")
        slides, lab = (soup.find("a", string=text)["href"][6:] for text in ("Slides", "Lab"))
        address, fragment = slides.split("#")
        assert (site[unquote(address)], fragment, site[lab]) == (version, "page=2", b"{}")
        published = {name.rpartition("/")[2] for name in site if name.startswith("assets/files/")}
        assert published == {"week 1 講義.pdf", "lab.ipynb"}
        manifest = site["service-worker.js"].decode().partition("=")[2].partition(";\n")[0]
        assert address in json.loads(manifest)["assets"]


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ("slide.pdf", 'there is no file "slide.pdf"; did you mean "slides.pdf"?'),
        ("slides.pdf", '"slides.pdf" has 20,971,521 bytes, and may have 20,971,520; put it'),
        ("../../outside.pdf", '"../../outside.pdf" lies outside the course'),
        ("lesson.md", 'this would publish a lesson\'s source; write "one" to link to its page'),
        (".env", '".env" is hidden or temporary, and is not published'),
        ("example.org/page", 'there is no file "example.org/page"'),
    ],
)
def test_a_file_that_cannot_be_published(course, tmp_path, target, message):
    course.write("one/.env", "secret")
    (tmp_path / "outside.pdf").write_text("private")
    with (course.folder / "one/slides.pdf").open("wb") as file:
        file.truncate(MAX_LINKED_BYTES + 1)
    course.append(f"[File]({target})")
    (found,) = course.mistakes()
    assert found.startswith(f"{LESSON}:11: {message}")
