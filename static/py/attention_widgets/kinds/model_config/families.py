"""Which keys each `model_type` reads. The slow tests hold every entry to `transformers`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

KV_HEADS = "num_key_value_heads"


class Family(NamedTuple):
    keys: dict[str, Any]  # all that it reads, each with what it takes when the key is left out
    spellings: Mapping[str, tuple[str, ...]] = MappingProxyType({})  # unless as in `keys`
    uncounted: tuple[str, ...] = ()  # switches that it has, and that the reader cannot follow
    full_every: int = 0  # one layer in so many sees everything, unless a key says otherwise
    others: str = "window"  # what the rest of its layers keep
    positions: str = "rope"
    is_gated: bool = False

    def reading(self, kv_heads: int | None = None, **keys: Any) -> "Family":
        """One that also reads `keys`, and the number of KV heads, with these defaults."""
        return self._replace(keys=self.keys | {KV_HEADS: kv_heads} | keys)


_SIZES = ("hidden_size", "num_hidden_layers", "num_attention_heads", "max_position_embeddings")
_PLAIN = Family(dict.fromkeys((*_SIZES, "rope_theta")))
_GPT2 = Family(
    dict.fromkeys(_SIZES),
    {
        key: (key, own)
        for key, own in zip(_SIZES, ("n_embd", "n_layer", "n_head", "n_positions"), strict=True)
    },
    positions="table",
)
_LLAMA = _PLAIN.reading(head_dim=None)
_MIXED = _LLAMA.reading(sliding_window=4096, layer_types=None)
_GEMMA2 = _MIXED.reading(4, num_attention_heads=8, head_dim=256)
_QWEN2_VL = _PLAIN.reading(
    8, use_sliding_window=False, sliding_window=4096, max_window_layers=80, layer_types=None
)
_QWEN2 = _QWEN2_VL.reading(32, head_dim=None, max_window_layers=28)
_QWEN3_NEXT = _LLAMA.reading(2, head_dim=256, layer_types=None, full_attention_interval=4)._replace(
    others="state", is_gated=True
)
_WINDOW_OFF = _MIXED.reading(use_sliding_window=False)._replace(uncounted=("use_sliding_window",))
_LATENT = {
    "kv_lora_rank": 512,
    "q_lora_rank": 1536,
    "qk_nope_head_dim": 128,
    "qk_rope_head_dim": 64,
    "v_head_dim": 128,
}

FAMILIES = {
    **dict.fromkeys(("apertus", "cohere", "granite", "granitemoe", "llama"), _LLAMA),
    **dict.fromkeys(("olmo", "olmo2", "olmoe", "phi"), _LLAMA),
    **dict.fromkeys(("deepseek_v2", "deepseek_v3"), _PLAIN.reading(**_LATENT)),
    **dict.fromkeys(("ernie4_5", "glm", "glm4"), _LLAMA.reading(2, head_dim=128)),
    **dict.fromkeys(("minimax_m2", "seed_oss"), _LLAMA.reading(8, head_dim=128)),
    **dict.fromkeys(("ministral", "mistral"), _MIXED.reading(8)),
    **dict.fromkeys(("mixtral", "phimoe"), _LLAMA.reading(8, sliding_window=None)),
    **dict.fromkeys(("qwen2_vl", "qwen2_vl_text", "qwen2_5_vl", "qwen2_5_vl_text"), _QWEN2_VL),
    **dict.fromkeys(("qwen3_5_moe_text", "qwen3_next"), _QWEN3_NEXT),
    "bloom": _GPT2._replace(
        spellings={**_GPT2.spellings, "hidden_size": ("hidden_size", "n_embed")}, positions="alibi"
    ),
    "cohere2": _MIXED.reading(sliding_window_pattern=4),
    "falcon": _PLAIN.reading(multi_query=True, new_decoder_architecture=None, alibi=None)._replace(
        spellings={"hidden_size": ("hidden_size", "n_embed"), KV_HEADS: ("num_kv_heads",)}
    ),
    "gemma": _LLAMA.reading(16, head_dim=256),
    "gemma2": _GEMMA2._replace(full_every=2),
    "gemma3_text": _GEMMA2.reading(4, sliding_window_pattern=6, rope_local_base_freq=None),
    "glm4_moe": _LLAMA.reading(8),
    "gpt2": _GPT2,
    "gpt_bigcode": _GPT2._replace(keys=_GPT2.keys | {"multi_query": True}),
    "gpt_neox": _PLAIN._replace(spellings={"rope_theta": ("rotary_emb_base",)}),
    "gpt_oss": _MIXED.reading(8, head_dim=64, sliding_window=128)._replace(full_every=2),
    "gptj": _GPT2._replace(positions="no_positions"),
    "jamba": _LLAMA.reading(8, attn_layer_period=8, attn_layer_offset=4)._replace(
        others="state", positions="no_positions"
    ),
    "ministral3": _LLAMA.reading(8, head_dim=128, sliding_window=None),
    "olmo3": _MIXED._replace(full_every=4),
    "opt": _GPT2._replace(spellings={}),
    "phi3": _LLAMA.reading(sliding_window=None),
    "qwen2": _QWEN2,
    "qwen2_moe": _WINDOW_OFF.reading(16),
    "qwen3": _QWEN2.reading(32, head_dim=128),
    "qwen3_5_text": _QWEN3_NEXT.reading(4),
    "qwen3_moe": _LLAMA.reading(4, use_sliding_window=False, sliding_window=4096),
    "qwen3_vl_moe_text": _LLAMA.reading(16),
    "qwen3_vl_text": _LLAMA.reading(32, head_dim=128),
    "smollm3": _WINDOW_OFF.reading(4),
    "stablelm": _PLAIN.reading(32),
    "starcoder2": _LLAMA.reading(2, sliding_window=None),
}

# Settings without a `model_type`, such as the book's: each key is taken to mean what it says.
UNNAMED = _LLAMA.reading(
    **dict.fromkeys((*_LATENT, "sliding_window", "use_sliding_window", "layer_types")),
    **dict.fromkeys(("multi_query", "new_decoder_architecture", "alibi", "rope_local_base_freq")),
)._replace(
    spellings={
        key: (key, *others.split())
        for key, others in {
            "hidden_size": "n_embd n_embed d_model dim emb_dim embed_dim",
            "num_hidden_layers": "n_layer n_layers num_layers",
            "num_attention_heads": "n_head n_heads num_heads",
            KV_HEADS: "num_kv_heads n_kv_heads n_kv_head n_head_kv n_kv_groups",
            "max_position_embeddings": "n_positions n_ctx max_seq_len context_length",
            "rope_theta": "rope_base rotary_emb_base",
            "rope_local_base_freq": "rope_local_base",
        }.items()
    }
)

# These get no number, like any family that is not listed, but the message can say why.
ENCODERS = (
    *("albert", "bert", "deberta", "deberta-v2", "dinov2", "distilbert", "electra"),
    *("modernbert", "mpnet", "roberta", "vit", "xlm-roberta"),
)
RECURRENT = ("falcon_mamba", "mamba", "mamba2", "rwkv", "xlstm")
