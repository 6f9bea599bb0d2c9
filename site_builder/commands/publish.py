"""`publish`: makes the built site the only commit of a remote's branch gh-pages.

It works in a temporary copy of the remote, so nothing of the course's own repository can be pushed.
No history is kept, since last term's site may hold what is homework now.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from ..base.problems import mistake
from ..base.tools import announce
from ..course.sources import MAX_FILE_BYTES
from ..lessons.homework.published import texts_in
from ..lessons.homework.withheld import Secret
from ..site.output import NOT_FOUND, RECORD, listed_in, written_earlier

BRANCH = "gh-pages"
_REF = f"refs/heads/{BRANCH}"
_KEPT = ("CNAME", NOT_FOUND)  # a teacher's own, in the site's folder; GitHub writes the first too


def address_of(remote: str, content: Path) -> str:
    """`remote` is a URL, a path, or the name of a remote of the course's repository or this one."""
    if not shutil.which("git"):
        raise mistake(None, '"git" is not on PATH; install it from git-scm.com')
    for folder in (content, Path.cwd()):
        if url := _answer(folder, "remote", "get-url", "--push", "--", remote):
            return _absolute(url, Path(_answer(folder, "rev-parse", "--show-toplevel")))
    return _absolute(remote, Path.cwd())


def _answer(folder: Path, *arguments: str) -> str:
    done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, check=False)
    return "" if done.returncode else os.fsdecode(done.stdout).strip()


def _absolute(url: str, base: Path) -> str:
    return str(base / url) if os.path.exists(base / url) else url  # noqa: PTH110 (never raises)


@dataclass(frozen=True)
class _Copy:
    """A bare copy of the remote."""

    folder: Path

    def run(self, *command: str | Path, failure: str = "git failed", given: bytes = b"") -> bytes:
        environment = os.environ | {"GIT_DIR": str(self.folder)}
        done = subprocess.run(command, input=given, env=environment, capture_output=True)
        if done.returncode:
            raise mistake(None, f"{done.stderr.decode(errors='replace').strip()}\n{failure}")
        return done.stdout

    def git(self, *arguments: str, given: bytes = b"") -> str:
        return self.run("git", *arguments, given=given).decode(errors="replace").strip()

    def file(self, name: str) -> bytes:
        return self.run("git", "cat-file", "blob", f"{_REF}:{name}")


def publish(out: Path, url: str, secrets: list[Secret]) -> None:
    """`secrets` must be nowhere else in the remote."""
    with TemporaryDirectory() as temporary:
        copy, site = _Copy(Path(temporary, "remote")), Path(temporary, "site")
        announce("Reading the remote")
        copy.run(
            *("git", "clone", "--bare", "--no-local", f"--filter=blob:limit={MAX_FILE_BYTES}"),
            *("--", url, copy.folder),
            failure="git cannot read the remote; check its name or URL, and your access to it",
        )
        if secrets:
            _require_no_source(copy, secrets)
        before = copy.git("for-each-ref", "--format=%(objectname)", _REF)
        names = copy.git("ls-tree", "-rz", "--name-only", _REF).split("\0")[:-1] if before else []
        _require_only_a_site(copy, set(names))
        for name in {*written_earlier(out), RECORD, *(n for n in _KEPT if (out / n).is_file())}:
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(out / name, site / name)
        if "CNAME" in names and not (site / "CNAME").exists():
            (site / "CNAME").write_bytes(copy.file("CNAME"))
        copy.git("update-ref", "-d", _REF)
        copy.run(
            *(sys.executable, "-P", "-m", "ghp_import", "--no-jekyll", f"--branch={BRANCH}"),
            *("--message=Publish the course", site),
        )
        announce("Pushing the site")
        copy.run(
            *("git", "push", f"--force-with-lease={_REF}:{before}", "--", url, f"{_REF}:{_REF}"),
            failure="the push failed, and the published site is as it was; mend what git says",
        )


def _require_only_a_site(copy: _Copy, names: set[str]) -> None:
    ours = listed_in(copy.file(RECORD), Path(BRANCH, RECORD)) if RECORD in names else set()
    if others := sorted(names - ours - {RECORD, ".nojekyll", *_KEPT}):
        cause = f'the remote\'s branch {BRANCH} holds "{others[0]}", which no build wrote'
        advice = "rename or delete that branch, or publish to another repository"
        raise mistake(None, f"{cause} and publishing would delete; {advice}")


def _require_no_source(copy: _Copy, secrets: list[Secret]) -> None:
    for path, data in _files_ever_held(copy):
        for name, text in texts_in(path, data):
            if secret := next((one for one in secrets if one.line_in(text)), None):
                raise mistake(
                    None,
                    f'the remote holds {secret.what}, in "{name}" or an earlier version of it. '
                    "Students can read a public repository, so make it private and publish to a "
                    "new, empty one. If it is private and its plan includes Pages, add --private",
                )


def _files_ever_held(copy: _Copy) -> Iterator[tuple[str, bytes]]:
    """In any commit of a branch or tag, but for the site that is about to be replaced."""
    listed = copy.git(
        *("rev-list", "--objects", "--missing=allow-promisor"),
        *(f"--exclude={BRANCH}", "--branches", "--tags"),
    )
    paths = dict(line.split(" ", 1) for line in listed.split("\n") if " " in line)
    batch = copy.run("git", "cat-file", "--batch", given="\n".join(paths).encode())
    start = 0
    for path in paths.values():
        _, kind, size = batch[start : (start := batch.index(b"\n", start) + 1)].split()
        if kind == b"blob":
            yield path, batch[start : start + int(size)]
        start += int(size) + 1
