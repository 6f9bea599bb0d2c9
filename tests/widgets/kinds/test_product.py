"""The kind `product`."""

import numpy as np

from support.widgets import Driver


def test_a_score_lights_the_row_and_the_column_that_make_it(book):
    figure = Driver("attention", "rows-and-columns").send("cell", "1,2")
    expected = book["outputs"]["simple_scores"]["printed"]
    np.testing.assert_allclose(figure.matrix("product"), expected, atol=book["tolerance"])
    assert [td.text for td in figure.html.select("tbody .is-met")] == ["0.55", "0.87", "0.66"]
    assert [td.text for td in figure.html.select("thead .is-met")] == ["0.57", "0.85", "0.64"]
    assert figure.text(".product-sum") == "0.55 × 0.57 + 0.87 × 0.85 + 0.66 × 0.64 = 1.48"
