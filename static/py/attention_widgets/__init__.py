"""Turns a widget's spec and state into HTML, at build time and in the browser.

A kind's author imports the modules that docs/adding-a-kind.md names; the package itself is empty.
"""

__all__: list[str] = []
