from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

STEPS, BATCH, CONTEXT, WIDTH, HEADS, LAYERS = 1000, 16, 32, 64, 4, 2

text = Path("lessons.txt").read_text("utf-8").encode("ascii", "ignore")  # this course's lessons
symbols = sorted(set(text))
data = torch.tensor(np.searchsorted(symbols, list(text)))
split = len(data) * 9 // 10


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.norm1, self.norm2 = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.qkv, self.out = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.up, self.down = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)

    def forward(self, x):
        q, k, v = self.qkv(self.norm1(x)).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        context = F.scaled_dot_product_attention(q, k, v, is_causal=True)
        x = x + self.out(context.transpose(1, 2).flatten(2))
        return x + self.down(F.relu(self.up(self.norm2(x))))


class GPT(nn.Module):
    def __init__(self):
        super().__init__()
        self.token = nn.Embedding(len(symbols), WIDTH)
        self.position = nn.Embedding(CONTEXT, WIDTH)
        self.blocks = nn.Sequential(*(Block() for _ in range(LAYERS)), nn.LayerNorm(WIDTH))
        self.head = nn.Linear(WIDTH, len(symbols))

    def forward(self, ids):
        return self.head(self.blocks(self.token(ids) + self.position.weight[: ids.shape[1]]))


def loss_on(part):
    ids = part[torch.randint(len(part) - CONTEXT, (BATCH, 1)) + torch.arange(CONTEXT + 1)]
    return F.cross_entropy(model(ids[:, :-1]).flatten(0, 1), ids[:, 1:].flatten())


@torch.no_grad()
def write(length):
    ids = torch.tensor([[symbols.index(ord(" "))]])
    for _ in range(length):
        chances = (model(ids[:, -CONTEXT:])[:, -1] / 0.7).softmax(-1)
        ids = torch.cat([ids, torch.multinomial(chances, 1)], dim=1)
    return "".join(chr(symbols[i]) for i in ids[0].tolist()).strip()


torch.manual_seed(0)
model = GPT()
optimizer = torch.optim.AdamW(model.parameters(), lr=5e-3)
losses = []
for step in range(1, STEPS + 1):
    loss = loss_on(data[:split])
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    losses.append(loss.item())
    plot(losses, title="loss")
    if step == 1 or step % 100 == 0:
        with torch.no_grad():
            print(f"{step:4}  held-out loss {loss_on(data[split:]):.3f}  {write(40)}")
print(write(200))
