"""Turns Markdown into HTML, with formulas and computed numbers."""
