"""A model as files of the site: `tiny` as a pack, a large one for the page's download service."""

import hashlib
import json
import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from attention_core.models import interface
from attention_core.models.tokeniser import shard_name
from attention_widgets.models.offer import PACKED, LiveModel

from ..base.cache import cache_root, cached
from ..base.pack import pack, publish
from ..base.paths import BUNDLED_COURSE, files_under
from ..base.problems import mistake
from ..base.tools import announce
from ..course.course import Course, load_course
from .checkpoint import Checkpoint
from .sources import TINY, TINY_FOLDER

_HERE = Path(__file__).parent


def tiny_of(course: Path = BUNDLED_COURSE) -> Checkpoint:
    own = course / TINY_FOLDER
    return Checkpoint(own if own.is_dir() else BUNDLED_COURSE / TINY_FOLDER, TINY)


def offer(checkpoint: Checkpoint, manifest: str = "", megabytes: int = 0) -> LiveModel:
    return LiveModel(
        name=checkpoint.name,
        title=checkpoint.source.title,
        manifest=manifest,
        megabytes=megabytes,
        shape=checkpoint.sizes._asdict(),
    )


def course_with_models(folder: Path, large: Sequence[LiveModel] = ()) -> Course:
    return load_course(folder, [offer(tiny_of(folder)), *large])


def pack_folder(checkpoint: Checkpoint) -> Path:
    """A cached folder whose files go into assets/."""

    def make(folder: Path) -> None:
        inside = f"{PACKED[1:]}/{checkpoint.name}"
        files = {f"{inside}/{name}": data for name, data in _named_parts(checkpoint)}
        publish(folder, checkpoint.name, ".pack", pack(files))

    return _cached(checkpoint, make)


def prepare_shards(checkpoint: Checkpoint) -> tuple[dict[str, Path], LiveModel]:
    """The files by their address in the site, and what a widget needs to know of them."""
    folder, place = (
        _cached(checkpoint, lambda to: _write(checkpoint, to)),
        f"downloads/{checkpoint.name}",
    )
    files = {f"{place}/{path.name}": path for path in sorted(folder.iterdir())}
    manifest = next(address for address in files if address.endswith(".json"))
    megabytes = math.ceil(sum(path.stat().st_size for path in files.values()) / 1e6)
    notice = {f"{place}/NOTICE.txt": _HERE / f"NOTICE-{checkpoint.name}.txt"}
    return files | notice, offer(checkpoint, manifest, megabytes)


def _cached(checkpoint: Checkpoint, make: Callable[[Path], None]) -> Path:
    sources = [checkpoint.folder / name for name in checkpoint.source.files]
    stamps = [f"{path.resolve()} {(s := path.stat()).st_size} {s.st_mtime_ns}" for path in sources]
    recipe = [*files_under(Path(interface.__file__).parent, "*.py"), *files_under(_HERE, "*.py")]
    try:
        return cached(checkpoint.name, [*stamps, *recipe], make)
    except OSError as error:
        advice = "make room there, or set ATTENTION_COURSE_CACHE to another folder"
        raise mistake(None, f"cannot write to {cache_root()} ({error}); {advice}") from None


def _named_parts(checkpoint: Checkpoint) -> Iterator[tuple[str, bytes]]:
    yield shard_name(checkpoint.sizes.architecture), checkpoint.tokeniser_data
    yield from checkpoint.shards()


def _write(checkpoint: Checkpoint, folder: Path) -> None:
    """In the form that static/js/runtime/downloads.js reads."""
    announce(f"Cutting {checkpoint.source.title} into 16-bit shards (once)")
    manifest = {}
    for name, data in _named_parts(checkpoint):
        digest = hashlib.sha256(data).hexdigest()
        manifest[name] = [len(data), digest]
        (folder / f"{name}.{digest[:8]}.bin").write_bytes(data)
    listing = json.dumps(manifest, separators=(",", ":")).encode()
    (folder / f"manifest.{hashlib.sha256(listing).hexdigest()[:16]}.json").write_bytes(listing)
