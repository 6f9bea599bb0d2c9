"""What a cell shows of a run: its printing and its curves."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attention_widgets.kinds.cell import transcript
from support.cell_driver import cell, job_of, ran


def printed(driver):
    return driver.html.select_one("output[name=printed]").text


def test_a_notebooks_worth_of_printing_is_kept_whole():
    code = "import torch\nfor step in range(12): print(torch.rand(6, 6).softmax(-1))\nprint('end')"
    driver = ran(code)
    assert (printed(driver).count("tensor("), printed(driver)[-4:]) == (12, "end\n")
    assert not driver.html.select("[data-cut]")


@pytest.mark.parametrize("language", ["en", "zh-Hant", "zh-Hans"])
def test_of_more_the_start_and_the_end_are_kept_and_the_rest_is_counted(language):
    whole = "".join(f"{n:99}\n" for n in range(9000))
    driver = ran("for n in range(9000): print(f'{n:99}')", cell(language))
    assert printed(driver) == f"{whole[:100_000]}\n⋮\n{whole[-100_000:]}"
    assert "700,000" in driver.text("[data-cut]")


def on_a_screen(text):
    lines, is_at_start = [""], False
    for letter in text:
        if letter == "\n":
            lines.append("")
        elif letter != "\r":
            lines[-1] = letter if is_at_start else lines[-1] + letter
        is_at_start = letter == "\r"
    return "\n".join(lines)


@given(st.lists(st.lists(st.text("ab\r\n", max_size=5), max_size=3), max_size=4))
def test_a_carriage_return_acts_alike_however_the_text_is_divided(batches):
    shown = []
    for batch in batches:
        sent, _ = transcript.condensed((0, "printed", text) for text in batch)
        shown, _ = transcript.condensed([*shown, *sent])
    whole = "".join(text for batch in batches for text in batch)
    assert transcript.by_cell(shown)[0]["printed"] == on_a_screen(whole)


def test_colours_are_dropped_and_half_a_character_does_no_harm():
    assert printed(ran(r"print('\x1b[1;31mred\x1b[0m \ud800')")) == "red ?\n"


def test_a_flood_is_sent_in_batches():
    code = "x = []\nfor n in range(20_000): x.append(n); print(n); plot(x)"
    driver = cell().send("code", code).send("run")
    streamed, _ = job_of(driver)
    assert len(json.loads(streamed)) < 30_000  # of 60,000 writes and plots
    assert printed(driver.send("job-streamed", streamed)).split() == list(map(str, range(20_000)))
    assert driver.text(".legend") == "latest: 19999.0000"


def points(driver, curve=1):
    """In the units of the plot's own ticks."""
    texts = driver.html.select("[data-plot] > svg > text")
    ticks = [(float(one["y"]), one.text.replace("−", "-")) for one in texts if one["x"] == "42"]
    (bottom, low), (top, high) = ticks[0], ticks[-1]
    path = driver.html.select_one(f"[data-curve='{curve}']")["d"]
    shares = [(float(y) - bottom) / (top - bottom) for y in re.findall(r" ([\d.]+)", path)]
    return [float(low) + share * (float(high) - float(low)) for share in shares]


def test_plot_draws_numbers_of_any_make_as_they_were_when_it_was_called():
    driver = ran(
        "import torch\nw = torch.tensor([4.0, 1.0], requires_grad=True)\na = [3, np.float32(-1)]\n"
        "plot({'<a>': a, 'w': w * 2, 'each': list(w), 'made': (n for n in (0, 5))}); a[0] = 9"
    )
    drawn = [y for curve in range(1, 5) for y in points(driver, curve)]
    assert drawn == pytest.approx([3, -1, 8, 2, 4, 1, 0, 5], abs=0.01)
    assert "<a> latest: −1.0000" in driver.text(".legend")


def test_a_long_curve_keeps_its_spikes_and_a_gap_stays_a_gap():
    driver = ran("x = np.ones(100_001); x[12_345] = 7; x[777] = -2; x[50_000] = np.nan; plot(x)")
    drawn = points(driver)
    assert (min(drawn), max(drawn)) == pytest.approx((-2, 7), abs=0.01)
    assert len(drawn) <= 402
    assert driver.html.select_one("[data-curve]")["d"].count("M") == 2


@pytest.mark.parametrize(
    "values", ["[]", "[0]", "[5, 5]", "[np.inf]", "[1e-320, 0]", "[1.7e308, -1.7e308]", "{}"]
)
def test_any_range_can_be_drawn(values):
    driver = ran(f"plot({values})")
    assert driver.reply["marks"] == {"result": "done"}
    assert "nan" not in str(driver.html.select_one("[data-plot] svg"))


def test_a_title_names_its_plot_and_the_latest_are_kept():
    driver = ran("for n in range(20): plot([n], title=f't{n // 2}')")
    plots = [one.text.split() for one in driver.html.select("[data-plot]")]
    assert [(one[0], one[-1]) for one in plots] == [
        (f"t{n}", f"{2 * n + 1}.0000") for n in range(4, 10)
    ]
    assert "Only the latest 6" in driver.text(".cell-plots")
