"""What the builder tells a widget of the models in the site."""

from dataclasses import dataclass
from typing import Any

from attention_core.models.interface import Sizes

from ..events import Job
from ..specs import Record

JOB = "attention_widgets.models.job:run"
PACKED = "/models"  # where a model's pack puts its shards
_PATIENCE = 45  # seconds; a long prompt on a slow phone is one silent step


@dataclass(frozen=True, kw_only=True)
class LiveModel(Record):
    """A spec's field of the type `list[LiveModel]` is filled in by the builder.

    A site carries `tiny` only if some widget has such a field, and has not emptied it.
    """

    name: str
    title: str
    manifest: str  # its address in the site; empty if the model is the pack of its name
    megabytes: int
    shape: dict[str, Any]  # the fields of `Sizes`

    @property
    def sizes(self) -> Sizes:
        return Sizes(**self.shape)


def named(models: list[LiveModel], name: str | None) -> LiveModel | None:
    return next((model for model in models if model.name == name), None)


def model_job(
    number: int, model: LiveModel, request: dict[str, Any], packs: tuple[str, ...] = ()
) -> Job:
    """All of them share one worker, so that a page never holds two large models."""
    args = request | {"model": vars(model)}
    own_pack = () if model.manifest else (model.name,)
    return Job(number, JOB, args, packs=(*own_pack, *packs), patience=_PATIENCE, tells_waits=True)
