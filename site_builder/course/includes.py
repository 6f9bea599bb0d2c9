"""Finds the files that a lesson or a spec names. None may lie outside the course."""

import re
from io import BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath
from urllib.parse import unquote
from xml.etree.ElementTree import ParseError, fromstring

import imagesize

from ..base.cache import fingerprint
from ..base.paths import is_litter
from ..base.problems import Place, mistake, suggest
from .sources import Document, exists, read_bytes

MAX_IMAGE_BYTES = 10 * 2**20
MAX_LINKED_BYTES = 20 * 2**20
IMAGE_TYPES = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")


def find_file(name: str, folders: list[Path], boundary: Path, place: Place) -> Path:
    """The file in the first folder that has it."""
    if PureWindowsPath(name).anchor:
        raise mistake(place, f'"{name}" is a full path; copy the file into the chapter\'s folder')
    if "\\" in name:
        raise mistake(place, f'"{name}" holds a backslash; separate folders with "/"')
    try:
        inside = [
            path
            for path in (folder / name for folder in folders)
            if path.resolve().is_relative_to(boundary.resolve())
        ]
        found = next((path for path in inside if exists(path) and path.is_file()), None)
        if found:
            return found
        others = [other.name for path in inside for other in path.parent.glob("*.*")]
    except (OSError, RuntimeError, ValueError) as error:  # too long a name, or a loop of links
        raise mistake(place, f'cannot open "{name[:80]}" ({error}); check the name') from None
    if len(inside) < len(folders):
        raise mistake(
            place, f'"{name}" lies outside the course; copy it into the chapter\'s folder'
        )
    others = [other for other in others if not is_litter(other)]
    advice = suggest(PurePosixPath(name).name, others) if others else "check the path"
    raise mistake(place, f'there is no file "{name}"; {advice}')


def read_image(written: str, edition: Path, place: Place) -> tuple[str, bytes]:
    """Its address in the site, and its bytes. It lies beside the lesson, or one folder up."""
    if "://" in written or written.startswith("data:"):
        raise mistake(
            place, "the site loads nothing from elsewhere; save the image in the chapter's folder"
        )
    path = find_file(unquote(written), [edition, edition.parent], edition.parent.parent, place)
    return _published_image(path, written, place)


def read_logo(settings: Document) -> tuple[str, bytes] | None:
    if not (written := settings.part("logo").data):
        return None
    place, folder = settings.place("logo"), settings.path.parent
    if "://" in written:
        raise mistake(place, "the site loads nothing from elsewhere; save the logo in the course")
    return _published_image(find_file(written, [folder], folder, place), written, place)


def find_linked(name: str, edition: Path, place: Place) -> tuple[str, Path]:
    """The address in the site of a file that a lesson links to. It keeps its name, for saving."""
    path = find_file(name, [edition, edition.parent], edition.parent.parent, place)
    if path.name == "lesson.md":
        advice = f'write "{path.resolve().parent.parent.name}" to link to its page'
        raise mistake(place, f"this would publish a lesson's source; {advice}")
    if any(is_litter(step) and step != ".." for step in PurePosixPath(name).parts):
        raise mistake(place, f'"{name}" is hidden or temporary, and is not published; rename it')
    if (size := path.stat().st_size) > MAX_LINKED_BYTES:
        limit = f"{size:,} bytes, and may have {MAX_LINKED_BYTES:,}"
        raise mistake(place, f'"{name}" has {limit}; put it elsewhere, and link to its URL')
    return f"assets/files/{fingerprint([read_bytes(path, MAX_LINKED_BYTES)])}/{path.name}", path


def _published_image(path: Path, written: str, place: Place) -> tuple[str, bytes]:
    suffix = path.suffix.lower()
    if suffix not in IMAGE_TYPES:
        raise mistake(place, f'browsers cannot show "{written}"; save it as PNG, JPEG or SVG')
    data = read_bytes(path, MAX_IMAGE_BYTES)
    return f"assets/image.{fingerprint([data])}{suffix}", data


def image_room(data: bytes) -> dict[str, str]:
    """Attributes that keep an image's room while it loads; none if it states no size."""
    try:
        drawing = fromstring(data).attrib
    except (ParseError, ValueError, LookupError):
        drawing = {}
    else:  # imagesize would take the size of the first shape for that of a drawing without one
        width, height = (drawing.get(side, "") for side in ("width", "height"))
        data = f'<?xml version="1.0"?><svg width="{width}" height="{height}"/>'.encode()
    across, down = imagesize.get(BytesIO(data))
    if across > 0 and down > 0:
        return {"width": str(round(across)), "height": str(round(down))}
    box = re.findall(r"[-+.\de]+", drawing.get("viewBox", ""))
    if len(box) == 4 and drawing.get("width", "100%") == drawing.get("height", "100%") == "100%":
        return {"style": f"width:100%;aspect-ratio:{box[2]}/{box[3]}"}
    return {}
