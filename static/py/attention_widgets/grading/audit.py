"""Check an exercise before a learner meets it."""

import functools
import traceback

from ..running.crossing import LENDER, lent_source
from ..running.libraries import imports
from ..specs import SourceError, SourceFile
from . import slips
from .diagnosis import diagnose
from .exercise import FILENAME, Exercise, load, source_of
from .grader import grade


def check_file(source: SourceFile) -> None:
    """Report whatever is wrong at the line of the file that is to blame."""
    try:
        audit(source.text)
    except SyntaxError as error:
        raise SourceError(source.path, error.lineno or 1, f"{error.msg}; mend the Python") from None
    except (Exception, SystemExit) as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
        declaration = source.text.partition("\nEXERCISE")[0].count("\n") + 1
        advised = isinstance(error, ValueError) and not lines
        message = str(error) if advised else f"{type(error).__name__}: {error}; mend the Python"
        raise SourceError(source.path, lines[-1] if lines else declaration + 1, message) from None


def check_in_torch(source: SourceFile, answer: SourceFile) -> None:
    """The PyTorch solution must pass as a learner's answer, and its starter must not."""
    exercise = load(source.text)
    starter = exercise.starter_in("torch")
    if not imports(answer.text, "torch"):
        raise SourceError(answer.path, 1, "the PyTorch solution must import torch; add that")
    verdict = grade(exercise, answer.text)
    if problem := verdict.get("problem"):
        line = problem["lines"][-1]["number"] if problem.get("lines") else 1
        cause = verdict.get("mistake") or problem.get("message", problem["key"])
        message = f"the PyTorch solution fails as a learner's answer ({cause}); mend it"
        raise SourceError(answer.path, line, message)
    if not imports(starter, "torch") or grade(exercise, starter)["result"] == "pass":
        message = "the PyTorch starter must import torch, and leave something to write"
        raise SourceError(source.path, 1, message)


@functools.cache
def audit(text: str) -> None:
    """Raise a ValueError if the exercise would give a wrong verdict on its own functions."""
    exercise = load(text)
    for function in exercise.given:
        source_of(function.__name__, text)  # a download may have to include it
    if any(
        not isinstance(inputs, tuple) or len(inputs) != len(exercise.parameters)
        for inputs in exercise.inputs
    ):
        raise ValueError(
            f"every input must be a tuple of ({', '.join(exercise.parameters)}); "
            "write a single argument as (x,)"
        )
    verdict = None if exercise.harness else grade(exercise, source_of(exercise.name, text))
    if verdict and (problem := verdict.get("problem")):
        raise ValueError(
            f"the solution fails as a learner's answer ({problem.get('message', problem['key'])}); "
            "it may use only np and the functions in `given`, and must not change its inputs"
        )
    if verdict and exercise.given_in_torch:
        _audit_helpers(exercise, text)
    if grade(exercise, exercise.starter)["result"] == "pass":
        raise ValueError("the starter code passes already; leave something to write")
    _audit_mistakes(exercise)


def _audit_helpers(exercise: Exercise, text: str) -> None:
    twins = (lent_source(name, one, "torch") for name, one in exercise.given_in_torch.items())
    code = "\n".join(["import torch", LENDER, *twins, source_of(exercise.name, text)])
    if problem := grade(exercise, code, in_torch=False).get("problem"):
        raise ValueError(
            f"the solution fails with `given_in_torch` ({problem.get('message', problem['key'])}); "
            "each must do what its NumPy function does, with the PyTorch that the page has"
        )


def _audit_mistakes(exercise: Exercise) -> None:
    if exercise.steps and not exercise.in_steps((), {}).is_harmless:
        raise ValueError("`steps` must give the solution's results when every step is right")
    exposed = {variant.names[0] for variant in exercise.singles if not variant.is_harmless}
    for variant in exercise.singles:
        [name] = variant.names
        if variant.is_harmless:
            # A step is shared, so some of its forms may be no mistake in this exercise.
            if variant.forms and name in exposed | slips.NAMES:
                continue
            raise ValueError(
                f'the mistake "{name}" gives the right answer on every input; '
                "add a case that exposes it"
            )
        found = [variant.on(index) for index in range(len(exercise.inputs))]
        if diagnose(found, [False] * len(found), exercise) != (name,):
            raise ValueError(
                f'the mistake "{name}" returns no numbers, or the same as another mistake; '
                "add a case that tells them apart"
            )
