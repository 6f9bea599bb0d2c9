"""What the writing figures show without a live model: each model's text with each mistake."""

import json
import math
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from attention_core.models.mistakes import MISTAKES, can_matter, with_mistake
from attention_core.models.parts import COURSE, Parts
from attention_core.models.tokeniser import Tokeniser
from attention_core.models.weights import Weights, layout
from attention_core.models.writing import loss
from attention_widgets.models.runs import Run, Text, written

from .checkpoint import Checkpoint


@dataclass(frozen=True)
class Example:
    __pydantic_config__ = ConfigDict(extra="forbid")

    prompt: Annotated[str, Field(min_length=2)]
    tokens: Annotated[int, Field(ge=1)]
    temperature: Annotated[float, Field(ge=0)] = 0
    top_k: Annotated[int, Field(ge=1)] = 40
    seed: Annotated[int, Field(ge=0)] = 0


def text_of(example: Example, w: Weights, tokeniser: Tokeniser, parts: Parts) -> Text:
    ids, text = tokeniser.encode(example.prompt), Text(loss=None, tokens=[])
    for token, step in written(ids, w, tokeniser, asdict(example), parts):
        if not text["tokens"] and (found := loss(ids, step.stream, w, parts)) is not None:
            text["loss"] = round(found, 4)
        text["tokens"].append(token)
    return text


def opening(example: Example, checkpoint: Checkpoint) -> dict[str, Any]:
    tokeniser = checkpoint.tokeniser
    run = Run(
        model=checkpoint.name,
        attention="course",
        temperature=example.temperature,
        prompt=[tokeniser.piece(token).hex() for token in tokeniser.encode(example.prompt)],
        chosen=text_of(example, checkpoint.weights(), tokeniser, COURSE),
    )
    return {"settings": asdict(example), "run": run}


def survey(example: Example, checkpoint: Checkpoint) -> dict[str, Any]:
    w, sizes = checkpoint.weights(), checkpoint.sizes
    choices = {"course": COURSE} | {m: with_mistake(m) for m in MISTAKES if can_matter(m, sizes)}
    rows = {}
    for name, parts in choices.items():
        text = text_of(example, w, checkpoint.tokeniser, parts)
        data = bytes.fromhex("".join(token["piece"] for token in text["tokens"]))
        rows[name] = {"loss": text["loss"], "text": data.decode(errors="replace")}
    training = checkpoint.folder / "training.json"
    facts = {
        "parameters": sum(math.prod(t.shape) for shard in layout(sizes).values() for t in shard),
        "chance": round(math.log(sizes.vocabulary), 4),
        **(json.loads(training.read_bytes()) if training.exists() else {}),
    }
    return {
        "title": checkpoint.source.title,
        "prompt": example.prompt,
        "rows": rows,
        "facts": facts,
    }


def recordings(given: Any, checkpoint_of: Callable[[str], Checkpoint]) -> dict[str, Any]:
    examples = TypeAdapter(dict[Literal["tiny", "gpt2", "smollm2"], Example]).validate_python(given)
    files = {"survey.json": {name: survey(e, checkpoint_of(name)) for name, e in examples.items()}}
    if example := examples.get("tiny"):
        return files | {"opening.json": opening(example, checkpoint_of("tiny"))}
    return files
