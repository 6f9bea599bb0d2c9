"""A file's settings as the code of its family sees them."""

import json
import re
from typing import Any

from attention_widgets.drawing.formats import clipped, count
from attention_widgets.events import InputError

from . import families

LARGEST = 2**20

_NESTS = ("text_config", "llm_config", "language_config")
# `transformers` may act on these in any family.
_UNCOUNTED = (
    *("add_cross_attention", "attention_chunk_size", "kv_sharing_modes", "num_kv_shared_layers"),
    "per_layer_config",
)
# With no family to go by, only its name can tell whether a key may bear on attention.
_SUSPECT = re.compile(
    "head|kv|key|query|att(n|ention)|window|local|chunk|sparse|layer|group|share|latent|rank|gate"
    "|state|ssm|mamba|conv|patch|image|encod|pool|type_vocab|mask_token|bidir"
    "|[gm]qa|mla|swa|(^|_)d_?[kv]$"
)
_HARMLESS = re.compile(
    "drop|bias|norm|eps|scal|softcap|flash|impl|output_|lm_head|mlp|moe|expert|dense|limited_groups"
)
_EVERY_KEY = {
    name
    for family in (*families.FAMILIES.values(), families.UNNAMED)
    for key in family.keys
    for name in family.spellings.get(key, (key,))
}


class CannotCount(InputError):
    """The text is sound, but any number for its model would be a guess."""


def shown(value: object) -> str:
    text = f"{value:.15g}" if isinstance(value, float) else json.dumps(value, ensure_ascii=False)
    return clipped(text, 30)


def _listed(keys: list[str]) -> str:
    return clipped(", ".join(keys), 120)


class Settings:
    def __init__(self, given: dict[str, Any]) -> None:
        self.nest = next((key for key in _NESTS if isinstance(given.get(key), dict)), None)
        if given.get("is_encoder_decoder"):
            raise CannotCount("errors.two_stacks")
        self.given: dict[str, Any] = given[self.nest] if self.nest else given
        self.name = str(self.given.get("model_type") or given.get("model_type") or "")
        if self.nest and f"{self.name}_text" in families.FAMILIES:
            self.name += "_text"
        self.family = self._family()
        self.assumed: dict[str, Any] = {}
        self._refuse_other_designs()

    def _family(self) -> families.Family:
        if self.name in families.ENCODERS and not self.given.get("is_decoder"):
            raise CannotCount("errors.encoder", name=self.name)
        if self.name in families.RECURRENT:
            raise CannotCount("errors.recurrent", name=self.name)
        if self.name and self.name not in families.FAMILIES:
            raise CannotCount("errors.unknown", name=shown(self.name))
        return families.FAMILIES.get(self.name, families.UNNAMED)

    def _refuse_other_designs(self) -> None:
        for key, both_ways in (
            ("use_bidirectional_attention", True),
            ("is_causal", False),
            ("causal", False),
        ):
            if key in self.given and bool(self.given[key]) == both_ways:
                raise CannotCount("errors.both_ways", key=key, value=shown(self.given[key]))
        keys = [key for key in (*_UNCOUNTED, *self.family.uncounted) if self.given.get(key)]
        if not self.name:
            keys = [
                key
                for key in self._unread()
                if _SUSPECT.search(key.lower()) and not _HARMLESS.search(key.lower())
            ]
        if keys:
            raise CannotCount("errors.uncounted", keys=_listed(keys))

    def _spellings(self, key: str) -> tuple[str, ...]:
        return self.family.spellings.get(key, (key,)) if key in self.family.keys else ()

    def _unread(self) -> list[str]:
        read = {name for key in self.family.keys for name in self._spellings(key)}
        return [key for key, value in self.given.items() if value and key not in read]

    @property
    def ignored(self) -> str:
        """The keys here that count in other families, and not in this one."""
        return _listed([key for key in self._unread() if key in _EVERY_KEY])

    def find(self, key: str) -> tuple[str, Any]:
        """The spelling that is used, and its value. A null is a value, and gets no default."""
        names = [name for name in self._spellings(key) if self.given.get(name) is not None]
        for other in names[1:]:
            if self.given[other] != self.given[names[0]]:
                raise InputError("errors.twice", key=names[0], other=other)
        if names:
            return names[0], self.given[names[0]]
        if key not in self.given and self.family.keys.get(key) is not None:
            return key, self.assumed.setdefault(key, self.family.keys[key])
        return key, None

    def size(self, key: str, most: int = LARGEST, *, least: int = 1) -> int:
        """0 if it is absent."""
        name, value = self.find(key)
        if value is None:
            return 0
        if type(value) not in (int, float) or not least <= value <= most or value % 1:
            raise InputError("errors.size", key=name, value=shown(value), most=count(most))
        return int(value)

    def flag(self, key: str) -> bool:
        name, value = self.find(key)
        if value not in (None, True, False):
            raise InputError("errors.flag", key=name, value=shown(value))
        return bool(value)

    def needed(self, key: str, most: int = LARGEST) -> int:
        if size := self.size(key, most):
            return size
        raise InputError("errors.missing", key=key)
