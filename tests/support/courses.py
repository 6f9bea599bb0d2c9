"""Small courses for the builder's tests, and the command line to run on them."""

import base64
import io
import os
import subprocess
import sys
import textwrap
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from bs4 import BeautifulSoup

from site_builder.base.cache import cache_root
from site_builder.base.paths import PYTHON_ROOT, ROOT
from site_builder.commands.build import check
from site_builder.commands.cli import main
from site_builder.course.kinds.folders import Kinds
from site_builder.site.assets import prepare_assets

LESSON, WORDS, WIDGETS = "one/en/lesson.md", "one/en/words.yaml", "one/widgets.yaml"
FILES = {
    "course.yaml": """
        languages: [en]
        chapters: [one]
    """,
    "home/en/words.yaml": "title: Tiny",
    WIDGETS: """
        - id: dot
          kind: dot-product
          example:
            tokens: [cats, nap]
            embeddings: [[1, 2], [3, 4]]
          query: nap
    """,
    WORDS: """
        title: One
        widgets:
          dot:
            caption: Café.
    """,
    LESSON: """
        ## First {#first}

        The score is ((dot.scores[0][1])).

        ::: widget dot

        ## Second {#second}

        Back to the [start](#first).
    """,
}
PIXEL = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
COMMAND = [sys.executable, "-m", "site_builder"]
ENVIRONMENT = {"PYTHONPATH": os.pathsep.join([str(ROOT), str(PYTHON_ROOT)])}


@dataclass
class Course:
    folder: Path

    @classmethod
    def tiny(cls, folder):
        course = cls(folder)
        for name, text in FILES.items():
            course.write(name, textwrap.dedent(text).strip() + "\n")
        return course

    def read(self, name):
        return (self.folder / name).read_text("utf-8")

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def append(self, text):
        """Adds a paragraph to the lesson; the first one added starts on line 11."""
        self.write(LESSON, f"{self.read(LESSON)}\n{text}\n")

    def run(self, *arguments):
        """The exit code, and the lines on standard error but those of progress."""
        errors = io.StringIO()
        with chdir(self.folder), redirect_stderr(errors), redirect_stdout(io.StringIO()):
            code = main(list(map(str, arguments)))
        lines = errors.getvalue().replace(f"one{os.sep}en{os.sep}", "one/en/").splitlines()
        return code, [line for line in lines if not line.startswith("•")]

    def mistakes(self):
        code, lines = self.run("check")
        assert code == (1 if lines else 0)
        return lines

    def warnings(self):
        """Of a course that has no mistake."""
        code, lines = self.run("check")
        assert code == 0, lines
        return lines

    def editions(self):
        return check(self.folder)[1]

    def build(self, out):
        outcome = self.run("build", "--out", out)
        assert outcome == (0, []), outcome
        return snapshot(out)

    def html(self, language="en"):
        lesson = self.editions()[language]["one"]
        return "".join([lesson.opening, *(part.title + part.body for part in lesson.parts)])

    def soup(self, language="en"):
        return BeautifulSoup(self.html(language), "html.parser")


def snapshot(folder):
    """Every file's bytes by its path. The runtime's large files are known by their size."""
    return {
        path.relative_to(folder).as_posix(): (
            path.read_bytes() if path.stat().st_size < 2**20 else path.stat().st_size
        )
        for path in folder.rglob("*")
        if path.is_file()
    }


def cache_with_tools(folder):
    """A new cache that links to the downloads and bundles of the real one."""
    prepare_assets(Kinds())
    folder.mkdir()
    for entry in cache_root().glob("*-*"):
        (folder / entry.name).symlink_to(entry)
    return folder


def running_serve(*arguments, **options):
    return running_server("serve", "course", *arguments, **options)


@contextmanager
def running_server(name, served, *arguments, command=COMMAND, environment=None, cwd=None):
    """Yields the address that the command `name` prints."""
    with subprocess.Popen(
        [*command, name, "--no-open", *map(str, arguments)],
        env=environment or os.environ | ENVIRONMENT,
        cwd=cwd,
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            line = server.stdout.readline()
            assert line.startswith(f"Serving the {served} at http://127.0.0.1:")
            yield line.split()[4]
        finally:
            server.terminate()
