"""A small course, and a host that can be made to fail as real ones do."""

import io
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Queue

import pytest
import yaml

from site_builder.commands.build import build
from support.browsing import QuietHandler, serving

EXAMPLE = {"tokens": ["a", "b", "c"], "embeddings": [[1, 2], [3, 4], [0, 1]]}
WIDGETS = [
    {"id": "dot", "kind": "dot-product", "example": EXAMPLE, "query": "a"},
    {"id": "steps", "kind": "derivation", "example": EXAMPLE, "query": "a"},
    {
        "id": "drop",
        "kind": "dropout",
        "example": EXAMPLE,
        "d_out": 2,
        "weights_seed": 1,
        "seed": 2,
        "p": 0.5,
    },
    {
        "id": "quiz",
        "kind": "quiz",
        "questions": [{"id": name, "section": "#start", "wrong": ["no"]} for name in ("q1", "q2")],
    },
]
OPTION = {"text": "An option.", "why": "A reason."}
QUIZ = {name: {"question": "Well?", "right": OPTION, "no": OPTION} for name in ("q1", "q2")}
FILLER = "A paragraph to scroll past.\n\n" * 40
LISTED = "answer = 42  # 答案\n"
LESSONS = {
    "home": "Welcome.\n",
    "one": f"## Start {{#start}}\n\n{FILLER}## Middle {{#middle}}\n\n"
    + "".join(f"::: widget {widget['id']}\n\n" for widget in WIDGETS)
    + f"## End {{#end}}\n\n{FILLER}",
    "two": "## Again {#again}\n\n::: widget dot\n\n::: listing 範例.py\n",
}


def build_small_course(folder, out, *, title="Small"):
    """Chapters `one` and `two`, in two languages. Its `dot` is a·a = 5, a·b = 11, a·c = 2."""
    languages = ["en", "zh-Hant"]
    files = {"course.yaml": {"languages": languages, "chapters": ["one", "two"]}}
    files |= {"one/widgets.yaml": WIDGETS, "two/widgets.yaml": WIDGETS[:1], "two/範例.py": LISTED}
    for page, lesson in LESSONS.items():
        for language in languages:
            words = {"title": f"{title} {page}", "widgets": {"quiz": QUIZ} if page == "one" else {}}
            files[f"{page}/{language}/words.yaml"] = words
            files[f"{page}/{language}/lesson.md"] = lesson
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else yaml.dump(content)
        (folder / name).write_text(text, "utf-8")
    build(folder, out)
    return out


@pytest.fixture(scope="session")
def small_site(tmp_path_factory):
    """Don't change it."""
    return build_small_course(tmp_path_factory.mktemp("small"), tmp_path_factory.mktemp("www"))


@dataclass
class Host:
    url: str = ""
    # By a part of the path: "missing", "damaged", "cut", "silent" or "trickle".
    faults: dict[str, str] = field(default_factory=dict)
    requests: list[str] = field(default_factory=list)
    pieces: Queue = field(default_factory=Queue)  # each item lets a tenth of a trickle through
    mended: threading.Event = field(default_factory=threading.Event)
    cache_control: str = "no-store"
    # For a path that it lacks, it sends the root's 404.html, or else index.html with status 200.
    falls_back: bool = False
    lower_cases: bool = False  # redirects a page to its folder's path in lower case

    def mend(self):
        self.faults.clear()
        self.mended.set()

    def downloads(self):
        """The runtime's files that have been asked for, by plain name."""
        files = [Path(path) for path in self.requests if path.endswith((".wasm", ".pack"))]
        return sorted(path.name.split(".")[0] for path in files)


@contextmanager
def hosting(folder, **settings):
    """By default it forbids caching, so that the HTTP cache cannot help."""
    host = Host(**settings)

    class Handler(QuietHandler):
        def fault(self):
            return next((how for part, how in list(host.faults.items()) if part in self.path), None)

        def send_head(self):
            del self.headers["If-Modified-Since"]  # deployments here are under a second apart
            if self.command == "GET":
                host.requests.append(self.path)
            if self.fault() == "silent":
                host.mended.wait()
            path, mark, query = self.path.partition("?")
            pretty = path.lower().removesuffix("index.html")
            if host.lower_cases and pretty != path and pretty.endswith("/"):
                return self.answer(301, b"", Location=pretty + mark + query)
            if host.falls_back and not Path(self.translate_path(path)).exists():
                if (not_found := folder / "404.html").exists():
                    return self.answer(404, not_found.read_bytes())
                return self.answer(200, (folder / "index.html").read_bytes())
            return self.send_error(404) if self.fault() == "missing" else super().send_head()

        def answer(self, status, page, **headers):
            self.send_response(status)
            for name, value in {"Content-Type": "text/html", **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            return io.BytesIO(page)

        def translate_path(self, path):
            asked = super().translate_path(path)
            if not host.lower_cases:
                return asked
            real = {str(path).lower(): str(path) for path in folder.rglob("*")}
            name = asked.rstrip("/")
            return real.get(name.lower(), name) + asked[len(name) :]

        def end_headers(self):
            self.send_header("Cache-Control", host.cache_control)
            super().end_headers()

        def copyfile(self, source, output):
            data, fault = bytearray(source.read()), self.fault()
            if fault == "damaged":
                data[-1000] ^= 1
            tenth = len(data) // 10 + 1
            for start in range(0, len(data) // 2 if fault == "cut" else len(data), tenth):
                if fault == "trickle":
                    host.pieces.get()
                output.write(data[start : start + tenth])

        def handle(self):
            with suppress(ConnectionError):
                super().handle()

    with serving(folder, Handler) as host.url:
        try:
            yield host
        finally:
            host.mend()
