"""The service worker, with the list of what it keeps for offline use."""

import json
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from ..base.cache import fingerprint
from .assets import Assets
from .output import NOT_FOUND, Site

# Every page names these, so a page that names others comes from another deployment.
_MARKS = ("site.js", "styles.css", "course.pack")


def service_worker(site: Site, assets: Assets, languages: Iterable[str]) -> Site:
    """Left out are the scripts for file://, the 404 page, and folders such as a model's."""
    twins = {f"{address}.js" for address in site}
    kept_assets = sorted(name for name in site.keys() - twins if name.startswith("assets/"))
    pages = {
        language: sorted(
            name
            for name in site.keys() - {NOT_FOUND}
            if name.startswith(f"{language}/") or "/" not in name
        )
        for language in languages
    }
    contents = [site[name] for names in pages.values() for name in names]
    manifest = {
        "version": fingerprint(
            [*kept_assets, *(c.name if isinstance(c, Path) else c for c in contents)]
        ),
        "assets": list(map(quote, kept_assets)),
        "marks": [assets.urls[name] for name in _MARKS],
        "pages": {language: list(map(quote, names)) for language, names in pages.items()},
    }
    script = f"self.MANIFEST={json.dumps(manifest)};\n{assets.service_worker}\n"
    return {"service-worker.js": script.encode()}
