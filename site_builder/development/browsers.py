"""Finds the browsers that tests and benchmarks drive, and installs those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from ..base.cache import cached
from ..base.problems import mistake
from ..base.tools import DOWNLOAD_ADVICE, announce, run

SETTING = "ATTENTION_COURSE_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium() -> str | None:
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise mistake(None, f'{SETTING} is "{chosen}", which is no program; mend or unset it')
    return next(filter(None, map(shutil.which, _NAMES)), None) or _playwright_chromium()


def ensure_chromium() -> str:
    if not (found := find_chromium()):
        announce("Installing Chromium through Playwright")
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        found = find_chromium()
    if not found and apt_install("chromium"):
        found = find_chromium()
    if not found:
        raise mistake(None, f"Chromium could not be installed; put it on PATH, or set {SETTING}")
    return found


def ensure_program(package: str, *names: str) -> str:
    """The first of `names` on PATH, if need be after installing the Debian package."""
    if not any(map(shutil.which, names)):
        apt_install(package)
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise mistake(None, f'"{names[0]}" is not on PATH; install it (in Debian, from {package})')


def find_geckodriver() -> str | None:
    """Debian has none. On None, Selenium downloads Mozilla's."""
    found, micromamba = shutil.which("geckodriver"), shutil.which("micromamba")
    if found or not micromamba:
        return found

    def install(folder: Path) -> None:
        announce("Installing geckodriver from conda-forge")
        options = ["--yes", "--prefix", str(folder / "env"), "--channel", "conda-forge"]
        failure = f"micromamba could not fetch geckodriver; {DOWNLOAD_ADVICE}"
        run([micromamba, "create", *options, "geckodriver"], failure)

    return str(cached("geckodriver", [], install) / "env/bin/geckodriver")


def apt_install(*packages: str) -> bool:
    """Install Debian packages where that needs no password."""
    if not shutil.which("apt-get"):
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if sudo and not shutil.which("sudo"):
        return False
    announce(f"Installing {', '.join(packages)} through apt")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], check=False)
    return subprocess.run([*apt, "install", "-y", *packages], check=False).returncode == 0


def _playwright_chromium() -> str | None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None
