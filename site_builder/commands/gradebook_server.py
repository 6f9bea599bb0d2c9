"""`gradebook`: serves the grading page on loopback. The hand-ins never leave the browser."""

import secrets
import signal
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote

from ..site.output import Site
from .gradebook import gradebook_site
from .preview import Loopback, QuietHandler, on_first_free

_OWN_NAMES = ("127.0.0.1", "localhost")


def serve_gradebook(content: Path, port: int | None, *, open_browser: bool) -> None:
    site: Site = {}
    # By default not a usual port, where a site that was tried out may have left its offline copy.
    # A script that opens the page itself knows only the port.
    key = f"{secrets.token_urlsafe(16)}/" if open_browser and port is None else ""
    with listen(site, port or 0, key) as server:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        site |= gradebook_site(content)
        server.invite("gradebook", open_browser=open_browser)
        server.serve_forever(0.1)


def listen(site: Site, port: int, key: str = "") -> Loopback:
    """`key` starts every address, so that other users of the machine cannot guess them."""
    server = on_first_free([port], partial(Loopback, partial(_Handler, site, key)))
    server.url += key
    return server


class _Handler(QuietHandler):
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
        return self.send(body, PurePosixPath(address).suffix)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()
