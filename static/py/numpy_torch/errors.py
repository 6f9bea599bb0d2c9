"""Tells what is missing here from what PyTorch does not have either."""


class MissingHere(Exception):
    """Valid PyTorch, as far as we can tell, that this subset lacks.

    It is no AttributeError or RuntimeError, so that `hasattr` and a learner's `except` cannot
    turn it into a silently different result.
    """

    def __init__(self, what: str, advice: str = "Real PyTorch has it.") -> None:
        super().__init__(what, advice)
        self.what = what
        self.advice = advice

    def __str__(self) -> str:
        return f"{self.what} is missing here, in a subset of PyTorch run on NumPy. {self.advice}"


def absent(place: str, name: str, otherwise: str) -> Exception:
    """The error for a name that `place` lacks: ours if PyTorch has the name, else Python's."""
    if not name.startswith("_"):
        from .pytorch_names import NAMES  # large, and needed only now

        if name in NAMES.get(place, "").split():
            return MissingHere(f"{place}.{name}")
    return AttributeError(otherwise)


def refuse_options(function: str, **options: object) -> None:
    """For arguments that PyTorch takes and we do not. Leaving them off is fine."""
    for name, value in options.items():
        if value is not None and value is not False:
            raise MissingHere(f"The argument {name} of {function}")
