"""Prepares the Python that the browser runs."""
