"""The kind `context-shift`."""

import math
import re

import numpy as np
import pytest

from support.reading import number
from support.widgets import Driver


def widget(widget_id):
    return Driver("attention", widget_id)


def test_bank_moves_towards_its_neighbours():
    bank = widget("bank")
    water, money = map(number, bank.text('[data-stat="after"]').strip("[]").split(", "))
    assert water > 1.3 > money
    bank.send("sentence", "money")
    water, money = map(number, bank.text('[data-stat="after"]').strip("[]").split(", "))
    assert money > 1.3 > water


def numbers(text):
    return [number(one) for one in re.findall(r"[-−]?[\d.]+", text)]


def test_a_dragged_word_stays_on_the_plane_and_takes_bank_with_it():
    bank = widget("bank")
    opening, river = bank.reply["html"], bank.html.select_one("[aria-label=river]")["data-drag"]
    bank.send(river, "-500,-500")
    assert bank.html.select_one("[aria-label=river]")["aria-valuetext"] == "[0.00, 3.19]"
    x = np.array([[2.25, 0.15], [1.2, 0.14], [0.42, 0.12], [0, 3.19], [1.3, 1.3]])
    raised = np.exp(x @ x[-1])
    after = numbers(bank.text('[data-stat="after"]'))
    assert after == pytest.approx(raised @ x / raised.sum(), abs=0.005)
    assert bank.send("reset").reply["html"] == opening


@pytest.mark.parametrize("query", range(5))
def test_the_arrows_run_tip_to_tail_from_the_origin_to_the_blend(query):
    html, tip = widget("bank").send("query", query).html, [22, 228]
    arrows = html.select(".meanings-piece")
    assert len(arrows) == 5
    for arrow in arrows:
        x, y, degrees = numbers(arrow["transform"])
        assert [x, y] == pytest.approx(tip, abs=0.5)
        length, turn = numbers(arrow["d"].split("L")[1])[0], math.radians(degrees)
        tip = [x + length * math.cos(turn), y + length * math.sin(turn)]
    assert numbers(html.select_one(".meanings-moved")["transform"]) == pytest.approx(tip, abs=0.5)
