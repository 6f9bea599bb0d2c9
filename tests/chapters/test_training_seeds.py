"""What the lesson on training says about 20 seeds is what 20 seeds give."""

from dataclasses import replace

import pytest

from site_builder.base.paths import BUNDLED_COURSE
from site_builder.survey import measure, trainer_spec, written

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def spec():
    return trainer_spec(BUNDLED_COURSE / "train", "trainer")


@pytest.fixture(scope="module")
def outcomes(spec):
    return measure(spec)


def test_the_recorded_survey_quotes_as_a_fresh_one_does(spec, outcomes):
    fresh = replace(spec, survey=replace(spec.survey, text=written(outcomes)))
    assert fresh.surveyed() == spec.surveyed()


def test_every_mirror_run_has_the_line_and_the_sink(outcomes):
    for run, _, _ in outcomes["mirror", "causal"]:
        weights = run.weights(run.task.held_out).mean(0)
        assert (weights[range(8), [0, 0, 0, 0, 4, 3, 2, 1]] > 0.95).all()


def test_seed_6_fails_at_the_verb_alone(outcomes):
    run, _, legal = outcomes["grammar", "causal"][6]
    assert [at for at, gap in enumerate(run.losses() - run.task.floors()) if gap > 0.03] == [5]
    assert run.weights(run.task.held_out)[:, 5, 2].mean() < 0.005
    assert legal == pytest.approx(0.5, abs=0.06)


def test_unmasked_mirror_repeats_a_few_strings(outcomes):
    variety = [
        len(set(map(tuple, run.sample(400)))) for run, _, _ in outcomes["mirror", "unmasked"]
    ]
    assert sum(count <= 10 for count in variety) == 19
