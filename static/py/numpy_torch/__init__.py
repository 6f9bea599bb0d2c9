"""A subset of PyTorch's interface on NumPy. See `hosting` for how to offer it."""
