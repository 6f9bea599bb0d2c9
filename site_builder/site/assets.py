"""Everything under assets/: scripts, styles, fonts and the runtime, named by their hashes."""

from dataclasses import dataclass
from pathlib import Path

from ..base.cache import cached, fingerprint, fingerprint_tree
from ..base.paths import STATIC, files_under, is_litter
from ..base.tools import node_modules, node_tool, run
from ..course.kinds.folders import Kinds
from .math_font import common_math_font
from .runtime.files import runtime_folders

_EARLY_SCRIPT = "early.js"  # goes into every page's head, so that it runs before the first paint
_SERVICE_WORKER = "service-worker.js"  # gets a list of the site's files, and a fixed address
_GRADEBOOK = "gradebook.js"  # for the teacher alone
_UNPUBLISHED = (_EARLY_SCRIPT, _SERVICE_WORKER, _GRADEBOOK)


@dataclass(frozen=True)
class Assets:
    files: dict[str, Path]  # by address in the site
    urls: dict[str, str]  # addresses by plain name, such as "site.js"
    sizes: dict[str, int]  # bytes by plain name
    early_script: str
    service_worker: str
    gradebook_script: str


def prepare_assets(kinds: Kinds, *more: Path) -> Assets:
    """`more` are further folders of files that are named by their hashes."""
    bundles = _bundles(kinds)
    files, urls, sizes = {}, {}, {}
    for folder in (bundles, *runtime_folders(kinds), *more):
        for path in sorted(folder.iterdir()):
            if path.name in _UNPUBLISHED or is_litter(path.name):
                continue
            address = f"assets/{path.name}"
            files[address] = path
            stem, _, suffix = path.name.split(".", 2)
            if "." not in suffix:  # not a runtime file's twin for file://
                urls[f"{stem}.{suffix}"], sizes[f"{stem}.{suffix}"] = address, path.stat().st_size
    scripts = ((bundles / name).read_text("utf-8").strip() for name in _UNPUBLISHED)
    return Assets(files, urls, sizes, *scripts)


def _bundles(kinds: Kinds) -> Path:
    modules, script = node_modules(), Path(__file__).with_name("bundle.mjs")
    fonts = common_math_font()
    styles = [kind.style for kind in kinds.folders.values() if kind.style.is_file()]

    def bundle(folder: Path) -> None:
        run(
            [node_tool("node"), script, modules, fonts, STATIC, folder, *styles],
            "esbuild could not bundle the scripts and styles; mend the file named above",
        )
        for path in [*folder.glob("*.js"), *folder.glob("*.css")]:
            if path.name not in _UNPUBLISHED:
                path.rename(path.with_suffix(f".{fingerprint([path])}{path.suffix}"))

    sources = [*(fingerprint_tree(STATIC / name) for name in ("js", "css")), kinds.key]
    pinned = [STATIC / "package-lock.json", *files_under(fonts)]
    return cached("bundles", [*pinned, script, *sources, *styles], bundle)
