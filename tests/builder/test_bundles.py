"""The scripts and styles depend on their sources, and not on the folders around them."""

import re
import shutil

from site_builder.base.paths import STATIC
from site_builder.course.kinds.folders import Kinds
from site_builder.site import assets
from support.courses import snapshot


def test_an_installed_copy_bundles_what_a_clone_does(tmp_path, monkeypatch):
    """A wheel has no tsconfig.json, and may be installed below anybody's npm project."""
    expected = snapshot(assets._bundles(Kinds()))
    static = tmp_path / "site-packages/static"
    for name in "js", "css":
        shutil.copytree(assets.STATIC / name, static / name)
    for name in "package.json", "package-lock.json":
        shutil.copy(assets.STATIC / name, static)
    (tmp_path / "tsconfig.json").write_text('{"compilerOptions": {"alwaysStrict": false}}')
    (tmp_path / "node_modules/idiomorph").mkdir(parents=True)
    (tmp_path / "node_modules/idiomorph/index.js").write_text("export const Idiomorph = 0")

    (out := tmp_path / "out").mkdir()
    monkeypatch.setattr(assets, "STATIC", static)
    monkeypatch.setattr(assets, "cached", lambda _name, _inputs, make: make(out))
    assets._bundles(Kinds())
    assert snapshot(out) == expected
    assert expected["early.js"].startswith(b'"use strict"')


def test_no_rule_asks_what_the_whole_page_has():
    """With `:has()` on the body, each change to a figure would cost a search of the lesson."""
    styles = [*STATIC.glob("css/**/*.css"), *STATIC.glob("py/**/*.css")]
    on_the_page = re.compile(r"(?<![\w.-])(body|html|main|:root)[^\s,]*:has\(")
    assert on_the_page.search("body:not(:has(.widget))")
    assert [path.name for path in styles if on_the_page.search(path.read_text("utf-8"))] == []
