"""The preview's web server. It adds to each page a script that hears of builds and mistakes."""

import errno
import json
import os
import socketserver
import sys
import threading
import webbrowser
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler
from pathlib import Path
from typing import Any, TypeVar

from ..base.paths import STATIC
from ..base.problems import mistake
from ..site.output import NOT_FOUND

Server = TypeVar("Server")

DEFAULT_PORT = 8000
_SCRIPT, _EVENTS = "/.preview/script.js", "/.preview/events"
_HEARTBEAT_SECONDS = 15  # writing is how a server learns that a page has gone
# Windows takes types from its registry, where they can be wrong.
MEDIA_TYPES = {
    ".avif": "image/avif",
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


@dataclass(frozen=True)
class Status:
    version: str = ""  # of the last good site
    mistakes: str = ""


class Loopback(socketserver.ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # there it would let two servers share a port
    request_queue_size = 64

    def __init__(self, handler: Callable[..., Any], port: int) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"

    def invite(self, to: str, *, open_browser: bool) -> None:
        print(f"Serving the {to} at {self.url} (Ctrl+C stops it)", flush=True)
        if open_browser:  # a terminal's browser would not return
            threading.Thread(target=webbrowser.open, args=[self.url], daemon=True).start()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a page that was closed
            super().handle_error(request, client_address)


class Preview(Loopback):
    def __init__(self, out: Path, port: int) -> None:
        super().__init__(partial(_Handler, directory=str(out)), port)
        self.status = Status()
        self.news = threading.Condition()

    def publish(self, status: Status) -> None:
        with self.news:
            self.status = status
            self.news.notify_all()


def listen(out: Path, port: int | None) -> Preview:
    """On loopback. Without a port, it takes the first that is free."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + 20), 0] if port is None else [port]
    return on_first_free(ports, partial(Preview, out))


def on_first_free(ports: list[int], make: Callable[[int], Server]) -> Server:
    for candidate in ports:
        try:
            return make(candidate)
        except OverflowError:
            cause = "does not exist"
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            cause = "is busy" if busy else f"cannot be used ({error.strerror})"
    raise mistake(None, f"port {candidate} {cause}; leave out --port to get a free one")


class QuietHandler(BaseHTTPRequestHandler):
    def send(self, body: bytes, suffix: str, code: int = 200) -> None:
        self.send_response(code)
        self.send_header("Content-Type", MEDIA_TYPES.get(suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Handler(QuietHandler, SimpleHTTPRequestHandler):
    extensions_map = MEDIA_TYPES
    server: Preview

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        page = path / "index.html" if self.path.partition("?")[0].endswith("/") else path
        if self.path == _EVENTS:
            self._send_events()
        elif self.path == _SCRIPT:
            self.send((STATIC / "js/preview.js").read_bytes(), ".js")
        elif page.suffix == ".html" and page.is_file():
            self._send_page(page)
        elif not path.exists() and (not_found := Path(self.directory, NOT_FOUND)).is_file():
            self._send_page(not_found, 404)
        else:
            super().do_GET()

    def _send_page(self, page: Path, code: int = 200) -> None:
        version = self.server.status.version  # first, so that it is never newer than the page
        script = f'<script type="module" src="{_SCRIPT}" data-preview="{version}"></script>'
        body = page.read_bytes().replace(b"<title>", f"{script}<title>".encode(), 1)
        self.send(body, ".html", code)

    def _send_events(self) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        while True:
            status = self.server.status
            self.wfile.write(f"retry: 1000\ndata: {json.dumps(asdict(status))}\n\n".encode())
            with self.server.news:
                if self.server.status is status:
                    self.server.news.wait(_HEARTBEAT_SECONDS)

    def end_headers(self) -> None:
        if not getattr(self, "path", "").startswith("/assets/"):  # a bad request has none
            self.send_header("Cache-Control", "no-cache")
        super().end_headers()
