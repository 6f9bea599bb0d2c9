"""What hand-ins collect, and what could give homework away."""
