"""Maintainers' tools: checks, references and compilers. The wheel leaves them out."""
