# mypy: ignore-errors
"""A small GPT as its readers write it. `gradients` runs this in a cell, and adds a last line."""

import ctypes
import gc
import json
import time

import torch
import torch.nn.functional as F
from torch import nn


class Attention(nn.Module):
    def __init__(self, width, heads, tokens, dropout):
        super().__init__()
        self.heads = heads
        self.qkv = nn.Linear(width, 3 * width, bias=False)

    def forward(self, x):
        batch, tokens, width = x.shape
        q, k, v = (
            part.view(batch, tokens, self.heads, -1).transpose(1, 2)
            for part in self.qkv(x).split(width, dim=2)
        )
        y = F.scaled_dot_product_attention(q, k, v, is_causal=True)
        return y.transpose(1, 2).contiguous().view(batch, tokens, width)


class Head(nn.Module):
    def __init__(self, width, size, tokens, dropout):
        super().__init__()
        self.query, self.key, self.value = (nn.Linear(width, size, bias=False) for _ in range(3))
        self.register_buffer("tril", torch.tril(torch.ones(tokens, tokens)))
        self.dropout = nn.Dropout(dropout)

    def forward(self, x):
        q, k, v = self.query(x), self.key(x), self.value(x)
        scores = q @ k.transpose(-2, -1) * k.shape[-1] ** -0.5
        scores = scores.masked_fill(self.tril == 0, float("-inf"))
        return self.dropout(F.softmax(scores, dim=-1)) @ v


class ListOfHeads(nn.Module):
    def __init__(self, width, heads, tokens, dropout):
        super().__init__()
        self.heads = nn.ModuleList(
            Head(width, width // heads, tokens, dropout) for _ in range(heads)
        )

    def forward(self, x):
        return torch.cat([head(x) for head in self.heads], dim=-1)


class Block(nn.Module):
    def __init__(self, width, heads, tokens, dropout):
        super().__init__()
        attention = (ListOfHeads if dropout else Attention)(width, heads, tokens, dropout)
        self.attend = nn.Sequential(nn.LayerNorm(width), attention, nn.Linear(width, width))
        self.think = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width)
        )
        self.dropout = nn.Dropout(dropout) if dropout else nn.Identity()

    def forward(self, x):
        x = x + self.dropout(self.attend(x))
        return x + self.dropout(self.think(x))


class GPT(nn.Module):
    def __init__(self, layers, width, heads, tokens, symbols, dropout):
        super().__init__()
        self.symbols, self.places = nn.Embedding(symbols, width), nn.Embedding(tokens, width)
        self.blocks = nn.Sequential(*(Block(width, heads, tokens, dropout) for _ in range(layers)))
        self.norm, self.out = nn.LayerNorm(width), nn.Linear(width, symbols)

    def forward(self, ids):
        x = self.symbols(ids) + self.places(torch.arange(ids.shape[1]))
        return self.out(self.norm(self.blocks(x)))


def trainer(batch, tokens, symbols, **sizes):
    """The weights and the text follow the same formulas as in peers.js."""
    model = GPT(tokens=tokens, symbols=symbols, **sizes)
    with torch.no_grad():
        for name, weights in model.named_parameters():
            if weights.ndim == 2:
                places = torch.arange(weights.numel(), dtype=torch.float64)
                weights.copy_(0.05 * torch.sin(places * places).view_as(weights))
            elif name.endswith("bias"):
                weights.zero_()
    text = (torch.arange(batch * (tokens + 1)) ** 2 // 7 % symbols).view(batch, -1)
    ids, targets = text[:, :-1].contiguous(), text[:, 1:].contiguous()
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-3)

    def step():
        loss = F.cross_entropy(model(ids).view(-1, symbols), targets.view(-1))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        return loss.item()

    return step


def turn(sizes, steps):
    step, times, losses = trainer(**sizes), [], []
    for _ in range(steps):
        start = time.perf_counter()
        losses.append(step())
        times.append(1000 * (time.perf_counter() - start))
    print(json.dumps({"times": times, "losses": losses}))


def memory(sizes, stops):
    step, rows = trainer(**sizes), []
    for count in range(1, stops[-1] + 1):
        step()
        if count in stops:
            heap = ctypes.pythonapi.sbrk(0)  # the end of all that was ever allocated
            rows.append([count, f"{heap / 1e6:.2f} MB", len(gc.get_objects())])
    print(json.dumps(rows))
