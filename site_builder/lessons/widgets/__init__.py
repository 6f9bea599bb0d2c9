"""Draws widgets at build time."""
