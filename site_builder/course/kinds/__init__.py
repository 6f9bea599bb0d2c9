"""Finds the widget kinds, bundled and a course's own, and checks them."""
