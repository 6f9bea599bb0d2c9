"""PyTorch's commonest complaints, in the words of the real one and of the subset."""

import re

from .reports import Problem

IMPORTS = {
    "torch": "import torch",
    "nn": "from torch import nn",
    "F": "import torch.nn.functional as F",
}
COMPLAINTS = {
    "matmul": r"shapes cannot be multiplied|dimensions of batch2 tensor|size mismatch, got",
    "broadcast": r"size of tensor .* must match|doesn't match the broadcast shape",
    "torch-view": r"view size is not compatible",
    "torch-reshape": r"is invalid for input of size",
    "torch-mask-type": r"supports boolean masks|condition to be a boolean|bitwise_\w+. not impl",
    "torch-types": r"to have the same dtype|must have the same dtype|expected scalar type",
    "torch-dimension": r"Dimension out of range",
    "torch-super": r"before Module.__init__\(\) call",
    "torch-pair": r"(?:operand.*'|must be Tensor, not )(?:torch\.return_types\.)?m(?:ax|in)\b",
    "torch-number": r"argument 'input'.* must be Tensor, not (?:int|float)",
    "torch-array": r"must be Tensor, not (?:numpy\.)?ndarray|'numpy.ndarray' and 'Tensor'",
    "torch-truth-value": r"Boolean value of Tensor with more than one",
    "torch-one-number": r"only one element tensors can be|cannot be converted to Scalar",
}
# NumPy's spelling, and PyTorch's for the same thing.
METHODS = {
    "astype": ("x.astype(float)", "x.float()"),
    "copy": ("x.copy()", "x.clone()"),
}


def recognise(error: BaseException, line: str) -> Problem | None:
    """`line` is the learner's line that raised the error."""
    match error:
        case _ if type(error).__module__ == "numpy_torch.errors":  # which may not be loaded
            return {"key": "missing-here", "values": {}}
        case NameError(name=str(name)) | ModuleNotFoundError(name=str(name)) if name in IMPORTS:
            return {"key": "torch-not-imported", "values": {"statement": IMPORTS[name]}}
        case AttributeError(name=str(name)) if name in METHODS and _is_tensor(error.obj):
            return _numpy(*METHODS[name])
        case Exception(args=[str(message)]):
            if isinstance(error, TypeError) and re.match(r"transpose\(\)", message):
                is_order = re.search(r"\.transpose\((?:[^(),]+,){2}", line)
                return _numpy("x.transpose(order)", "x.permute(order)") if is_order else None
            for key, pattern in COMPLAINTS.items():
                if re.search(pattern, message):
                    return {"key": key, "values": {}}
    return None


def _is_tensor(value: object) -> bool:
    return type(value).__name__ in ("Tensor", "Parameter")


def _numpy(theirs: str, ours: str) -> Problem:
    return {"key": "numpy-spelling", "values": {"numpy": theirs, "pytorch": ours}}
