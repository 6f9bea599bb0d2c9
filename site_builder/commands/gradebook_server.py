"""`gradebook`: serves the grading page on loopback. The hand-ins never leave the browser."""

import secrets
import signal
import threading
import webbrowser
from functools import partial
from http.server import BaseHTTPRequestHandler
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote

from ..site.output import Site
from .gradebook import gradebook_site
from .preview import MEDIA_TYPES, Loopback, on_first_free

_OWN_NAMES = ("127.0.0.1", "localhost")


def serve_gradebook(content: Path, port: int | None, *, open_browser: bool) -> None:
    site: Site = {}
    # By default not a usual port, where a site that was tried out may have left its offline copy.
    # A script that opens the page itself knows only the port.
    key = f"{secrets.token_urlsafe(16)}/" if open_browser and port is None else ""
    with listen(site, port or 0, key) as server:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        site |= gradebook_site(content)
        print(f"Serving the gradebook at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:  # a terminal's browser would not return
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever(0.1)


def listen(site: Site, port: int, key: str = "") -> Loopback:
    """`key` starts every address, so that other users of the machine cannot guess them."""
    server = on_first_free([port], partial(Loopback, partial(_Handler, site, key)))
    server.url += key
    return server


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, site: Site, key: str, *arguments: Any) -> None:
        self.site, self.root = site, f"/{key}"
        super().__init__(*arguments)

    def do_GET(self) -> None:
        address = unquote(self.path.partition("?")[0]).removeprefix(self.root) or "index.html"
        # The page holds the hidden cases, and any website can point a name of its own at loopback.
        if self.headers.get("Host", "").partition(":")[0] not in _OWN_NAMES:
            return self.send_error(403)
        if not secrets.compare_digest(self.path[: len(self.root)].encode(), self.root.encode()):
            return self.send_error(404, "Open the address that the command printed")
        if (content := self.site.get(address)) is None:
            return self.send_error(404)
        body = content.read_bytes() if isinstance(content, Path) else content
        media_type = MEDIA_TYPES.get(PurePosixPath(address).suffix, "application/octet-stream")
        self.send_response(200)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)
        return None

    def log_message(self, format: str, *args: Any) -> None:
        pass
