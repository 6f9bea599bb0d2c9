"""The explorer's job: every head's weights on a text, with some heads off or more tokens added."""

import time
from typing import Any

from attention_core.arrays import Array
from attention_core.models import ablation, trace
from attention_core.models.passes import (
    Heads,
    Pass,
    attend,
    embed,
    extended,
    forward,
    norms,
    predict,
    update,
)

from ..jobs import Host
from .loading import Held


async def explore(held: Held, args: dict[str, Any], host: Host) -> dict[str, Any]:
    w, tokeniser = held.weights, held.tokeniser
    ids = args["ids"] or tokeniser.encode(args["text"])
    held.check_length(ids, args["most"])
    downloading, started = bool(held.model.manifest and w.missing), time.perf_counter()
    if downloading:
        reused, result = 0, await _pass_while_loading(held, ids, host)
    else:
        await held.load(w.missing, host)
        reused, result = _pass(held, ids, use_cache=args["action"] != "run")
    means = await _means(held, host) if args["off"] and args["stand_in"] == "mean" else None
    off = ablation.switched_off(trace.parse_heads(args["off"]), means)
    without = forward(ids, w, off=off) if off else None
    for _ in range(min(args.get("more", 0), args["most"] - len(ids))):
        await host.pulse()
        ids = [*ids, int((without or result).logits.argmax())]
        _, result = _pass(held, ids, use_cache=True)
        without = without and extended(without, ids[-1], w, off)
    seconds = time.perf_counter() - started
    traced = _new_trace(held, ids)
    traced["layers"] = [_packed(held, heads) for heads in result.layers]
    traced["next"] = trace.candidates(result.logits, tokeniser)
    if without:
        change = trace.change(traced, without.logits, tokeniser)
        change["later"] = [_packed(held, heads) for heads in without.layers[min(off)[0] + 1 :]]
        trace.changes_with(traced, args["stand_in"])[args["off"]] = change
    return {"trace": traced, "reused": reused, "seconds": None if downloading else seconds}


async def _means(held: Held, host: Host) -> Array:
    if held.means is None:
        of_texts = []
        for ids in ablation.probe_texts(held.weights.sizes):
            await host.pulse()
            of_texts.append(ablation.outputs(forward(ids, held.weights)))
        held.means = ablation.mean_outputs(of_texts)
    return held.means


def _pass(held: Held, ids: list[int], use_cache: bool) -> tuple[int, Pass]:
    """How many tokens came from the KV cache, and the whole pass."""
    if use_cache and held.last and held.last[0] in (ids, ids[:-1]):
        known, result = held.last
        if known != ids:
            result = extended(result, ids[-1], held.weights)
    else:
        known, result = [], forward(ids, held.weights)
    held.last = ids, result
    return len(known), result


async def _pass_while_loading(held: Held, ids: list[int], host: Host) -> Pass:
    """`forward`, fetching each shard only when it is needed and showing each layer at once."""
    w, traced = held.weights, _new_trace(held, ids)
    await held.load(["ends", *map(w.embedding_shard, ids)], host)
    x, layers = embed(ids, w), []
    for layer in range(w.sizes.layers):
        await held.load([f"attend.{layer}"], host)
        norm_1, _ = norms(w, layer)
        ahead = attend(norm_1(x), w, layer)  # it needs only the smaller of the layer's shards
        host.report({"trace": traced, "layer": layer, "packed": _packed(held, ahead)})
        await held.load([f"update.{layer}"], host)
        x, heads = update(x, w, layer)
        layers.append(heads)
    await held.load(w.missing, host)
    held.last = ids, Pass(layers, predict(x[-1:], w)[0], x)
    return held.last[1]


def _new_trace(held: Held, ids: list[int]) -> trace.Trace:
    return trace.new_trace(ids, held.tokeniser) | {"model": held.model.name}


def _packed(held: Held, heads: Heads) -> trace.Layer:
    return trace.pack_layer(heads, range(len(heads.q)), held.weights.sizes)
