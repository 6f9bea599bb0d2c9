"""Reads a course folder into checked data: text, YAML, specs, kinds and locales."""
