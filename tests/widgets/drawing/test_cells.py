"""The table macros take what a kind's view is likely to hand them."""

import numpy as np
from bs4 import BeautifulSoup
from markupsafe import Markup

from attention_widgets.drawing.cells import with_active
from attention_widgets.engine.templating import Drawing, drawing
from attention_widgets.words import Words
from site_builder.course.templating import environment


def matrix(*arguments, **options):
    token = drawing.set(Drawing("w", Words({"row_sum": "Sum"})))
    try:
        macros = environment().get_template("macros/figures.html").module
        return macros.matrix("m", *arguments, "Caption", **options)
    finally:
        drawing.reset(token)


def texts(html, selector):
    return [one.text for one in BeautifulSoup(html, "html.parser").select(selector)]


def test_numpy_numbers_mark_a_cell_and_its_headers():
    values = np.array([[1.0, 2], [3, 4]])
    html = matrix(values, "ab", np.arange(2), active=np.array([1, 0]), sums=values.sum(-1))
    assert texts(html, ".is-active:not(tr), tr.is-active th") == ["0", "b", "3.0000"]
    assert texts(html, "td.matrix-sum") == ["3.0000", "7.0000"]


def test_a_label_is_text_unless_it_is_markup():
    labels = ["<b>a</b>", Markup("<b>a</b>"), [1, "<"]]
    html = matrix(np.eye(3), labels, labels)
    assert texts(html, "th") == ["<b>a</b>", "a", "[1, '<']"] * 2


def test_a_cell_that_is_marked_afterwards_keeps_its_style():
    html = matrix([[1, 2]], "a", "xy", cells=[["", "is-masked"]], point="cell")
    assert texts(with_active(html, "cell=0,0"), ".is-active") == ["1.0000"]
    assert texts(with_active(html, "cell=0,1"), ".is-active.is-masked") == ["2.0000"]


def test_what_reads_as_zero_is_not_coloured():
    assert texts(matrix([[1e-9, -1e-9]], "a", "xy"), '[style="--heat:0.0"]') == ["0.0000"] * 2
    assert texts(matrix([[10, 100]], "a", "xy", places=0), '[style="--heat:1.0"]') == ["100"]
