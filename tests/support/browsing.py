"""Fixtures and helpers for tests in real Chromium."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from site_builder.development.browsers import ensure_chromium

# Generous, since machines are noisy: tests wait for conditions and never measure time.
PATIENCE_MS = 90_000
expect.set_options(timeout=30_000)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@contextmanager
def serving(folder, handler=QuietHandler):
    """A plain static server on loopback; yields its URL."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def visiting(browser, url, *, ready=True, errors_allowed=False, **options):
    """A page in a fresh profile. Leaving it fails the test if the console showed an error."""
    context = browser.new_context(**{"service_workers": "block", **options})
    context.set_default_timeout(PATIENCE_MS)
    page, errors = context.new_page(), []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(str(error)))
    try:
        if url:
            page.goto(url)
        if url and ready:
            wait_until_ready(page)
        yield page
    finally:
        context.close()
    assert errors_allowed or errors == []


def wait_until_ready(page):
    page.locator("html:not([data-runtime=loading])").wait_for(state="attached")
    assert page.locator("html").get_attribute("data-runtime") in ("ready", None)


def unfold(page):
    """Opens what the lesson has folded away."""
    page.locator(".prose > details").evaluate_all("all => all.forEach(it => it.open = true)")


def matrix_values(scope, name):
    """The entries of a `data-matrix` table, as rows of floats."""
    return scope.locator(f'table[data-matrix="{name}"] tbody tr').evaluate_all(
        "rows => rows.map(r => [...r.querySelectorAll('[data-value]')].map(c => +c.dataset.value))"
    )


@pytest.fixture(scope="session")
def chromium_path():
    return ensure_chromium()


@pytest.fixture(scope="session")
def browser(chromium_path):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path)


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site.parent.parent) as url:
        yield f"{url}some/course/"
