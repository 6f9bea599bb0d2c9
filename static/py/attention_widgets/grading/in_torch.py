"""Given helpers as PyTorch source, for the page and for a download, where gradients flow."""

SOFTMAX = """\
def softmax(x, dim=-1, *, axis=None):
    return torch.softmax(x, dim if axis is None else axis)
"""
SPLIT_HEADS = """\
def split_heads(x, num_heads):
    return x.unflatten(-1, (num_heads, -1)).transpose(1, 2)
"""
MERGE_HEADS = """\
def merge_heads(x):
    return x.transpose(1, 2).flatten(2)
"""
ROPE = """\
def rope(x, positions):
    speeds = 10000.0 ** (-torch.arange(0, x.shape[-1], 2) / x.shape[-1])
    angles = torch.as_tensor(positions).reshape(-1, 1) * speeds
    (a, b), cos, sin = x.chunk(2, dim=-1), angles.cos(), angles.sin()
    return torch.cat([a * cos - b * sin, a * sin + b * cos], dim=-1)
"""
