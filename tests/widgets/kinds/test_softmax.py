"""The kind `softmax`."""

from support.widgets import Driver


def column(figure, at):
    return [row("td")[at].get_text() for row in figure.html.select("tbody tr")]


def test_a_dragged_score_stops_at_the_end_and_keeps_a_share():
    figure = Driver("attention", "shares").send("score-0", "-900,0").send("score-1", "180,0")
    assert column(figure, 0) == ["−2.0", "0.0", "−1.0"]
    assert column(figure, 1) == ["0.14", "1.00", "0.37"]
    assert column(figure, 2) == ["0.09", "0.67", "0.24"]


def test_raising_all_scores_changes_no_share_even_at_the_end_of_the_scale():
    figure = Driver("attention", "shares")
    for _ in range(3):
        assert column(figure.send("raise"), 2) == ["0.69", "0.25", "0.06"]
    assert column(figure, 0) == ["2.0", "1.0", "−0.5"]
    assert figure.html.select_one("[name=raise]")["aria-disabled"] == "true"
