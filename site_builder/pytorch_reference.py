"""A maintainer's command: see development/pytorch_reference.py."""

import runpy

runpy.run_module("site_builder.development.pytorch_reference", run_name="__main__")
