"""Works any widget by whatever controls it draws, with stand-ins for a teacher's words."""

from site_builder.lessons.widgets.examples import draw_example
from site_builder.lessons.widgets.session import Session
from support.widgets import widget_data


def wander(entry, rng, steps):
    """Yields the HTML at the opening, and after each of some random uses of its controls."""
    figure = draw_example(entry, "en")
    data = widget_data(figure.html, figure.files)[entry.id]
    session = Session(entry.id, data["definition"], data["state"])
    yield session.reply["html"]
    for _ in session.wander(rng, steps):
        yield session.reply["html"]
