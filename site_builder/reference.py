"""A maintainer's command: see development/reference.py."""

import runpy

runpy.run_module("site_builder.development.reference", run_name="__main__")
