"""What a model's settings say about its attention, and what they leave open."""

import json
from typing import Any, NamedTuple

from attention_core.sizes import LayerSizes
from attention_widgets.drawing.formats import count
from attention_widgets.events import InputError

from .families import KV_HEADS
from .settings import CannotCount, Settings, shown

MOST_LAYERS, MOST_TOKENS = 2**10, 2**32

_LAYER_TYPES = {
    "full_attention": "full",
    "sliding_attention": "window",
    "linear_attention": "state",
}

Note = tuple[str, dict[str, str]]  # a word under `notes`, and its placeholders


class Model(NamedTuple):
    layer: LayerSizes
    layers: list[str]  # each is "full", "window" or "state"
    window: int
    context: int  # 0 if it is not given
    notes: list[Note]

    def keys_read(self, tokens: int) -> int:
        """By the last of so many tokens, over all layers. The cache holds as many."""
        full, windowed = self.layers.count("full"), self.layers.count("window")
        return full * tokens + windowed * min(tokens, self.window)


def read_model(settings: dict[str, Any]) -> Model:
    return _Reader(settings).model()


class _Reader(Settings):
    def model(self) -> Model:
        self.notes: list[Note] = []
        if not self.name:
            self.note("unnamed")
        if self.nest:
            self.note("nested", key=self.nest)
        if self.ignored:
            self.note("ignored", keys=self.ignored, name=self.name)
        layer, window = self.layer(), self.window()
        layers, context = self.layers(window), self.size("max_position_embeddings", MOST_TOKENS)
        self.note_positions()
        if self.assumed:
            keys = (f"{key}: {json.dumps(value)}" for key, value in self.assumed.items())
            self.note("assumed", keys=", ".join(keys))
        return Model(layer, layers, window, context, self.notes)

    def note(self, word: str, **values: str) -> None:
        self.notes.append((word, values))

    def layer(self) -> LayerSizes:
        heads, width = self.needed("num_attention_heads"), self.needed("hidden_size")
        if rank := self.size("kv_lora_rank"):
            d_rope, d_v = self.needed("qk_rope_head_dim"), self.needed("v_head_dim")
            d_k, q_rank = (
                self.needed("qk_nope_head_dim") + d_rope,
                self.size("q_lora_rank", least=0),
            )
            self.note("latent", rank=count(rank), rope=count(d_rope))
            return LayerSizes(width, heads, heads, d_k, d_v, rank, q_rank, d_rope)
        if not (d_k := self.size("head_dim")):
            d_k, rest = divmod(width, heads)
            if rest:
                raise InputError("errors.uneven_width", width=count(width), heads=count(heads))
        if is_gated := self.family.is_gated:
            self.note("gated")
        d_v = self.size("v_head_dim") or d_k
        return LayerSizes(width, heads, self.kv_heads(heads), d_k, d_v, is_gated=is_gated)

    def kv_heads(self, heads: int) -> int:
        if not self.flag("new_decoder_architecture") and self.flag("multi_query"):
            self.note("multi_query")
            return 1
        if not (kv_heads := self.size(KV_HEADS)):
            if not self.given.get(KV_HEADS):
                self.note("no_kv_heads")
            return heads
        if heads % kv_heads and KV_HEADS in self.assumed:
            raise InputError("errors.missing", key=KV_HEADS)
        if heads % kv_heads:
            raise InputError("errors.uneven_groups", heads=count(heads), kv_heads=count(kv_heads))
        return kv_heads

    def window(self) -> int:
        """0 if there is none."""
        switch = "use_sliding_window"
        has_switch = switch in self.family.keys and (self.name or switch in self.given)
        if has_switch and not self.flag(switch):
            if self.given.get("sliding_window"):
                self.note("window_off")
            return 0
        if self.given.get("sliding_window") and "sliding_window" not in self.family.keys:
            raise CannotCount("errors.half_read", key="sliding_window", name=self.name)
        return self.size("sliding_window", MOST_TOKENS, least=0)

    def layers(self, window: int) -> list[str]:
        """What each layer keeps."""
        total = self.needed("num_hidden_layers", MOST_LAYERS)
        if self.given.get("layer_types") is None:
            layers = self.patterned_layers(total, window)
        else:
            layers = self.listed_layers(total, window)
            if "layer_types" not in self.family.keys and layers != self.patterned_layers(
                total, window
            ):
                raise CannotCount("errors.half_read", key="layer_types", name=self.name)
        if "state" in layers:
            self.note("state")
        return layers

    def patterned_layers(self, total: int, window: int) -> list[str]:
        others = self.family.others
        if others == "window" and not window:
            return ["full"] * total
        if every := self.size("attn_layer_period"):
            full = range(self.size("attn_layer_offset", least=0), total, every)
        elif every := (
            self.size("full_attention_interval")
            or self.size("sliding_window_pattern")
            or self.family.full_every
        ):
            full = range(every - 1, total, every)
        else:
            full = range(self.size("max_window_layers", least=0))
        return ["full" if i in full else others for i in range(total)]

    def listed_layers(self, total: int, window: int) -> list[str]:
        listed = self.given["layer_types"]
        if not isinstance(listed, list) or len(listed) != total:
            raise InputError("errors.layer_types", layers=count(total))
        for name in listed:
            kind = _LAYER_TYPES.get(str(name))
            if kind not in ("full", self.family.others) or (kind == "window" and not window):
                raise CannotCount("errors.layer_type", name=shown(name))
        return [_LAYER_TYPES[name] for name in listed]

    def note_positions(self) -> None:
        """RoPE's settings stand in a group, there once for each type of layer, or at the top."""
        if (positions := "alibi" if self.flag("alibi") else self.family.positions) != "rope":
            self.note(positions)
            return
        group = self.given.get("rope_scaling") or self.given.get("rope_parameters")
        groups = [group, *group.values()] if isinstance(group, dict) else []
        groups = [one for one in groups if isinstance(one, dict)]
        found = [one["rope_theta"] for one in groups if "rope_theta" in one] or [
            self.find(key)[1] for key in ("rope_theta", "rope_local_base_freq")
        ]
        if bases := sorted({base for base in found if isinstance(base, float)}):
            self.note("rope", base=" / ".join(f"{base:,.15g}" for base in bases[:2]))
        else:
            self.note("no_positions")
        methods = [one.get("rope_type") or one.get("type") for one in groups]
        # `mrope` gives images their positions, and changes no speed.
        if method := next((one for one in methods if one not in (None, "default", "mrope")), None):
            self.note("stretched", name=shown(method))
