"""The work on arrays that takes most of a training step.

Each function hands float32 to the browser's SIMD kernel, whose source is static/kernel. For other
types, and where there is no kernel, it has the same in NumPy. The kernel checks nothing, so what it
is given must have the right type, shape and strides.
"""
