"""Run the models on a chapter's examples, and save what its page shows without them.

python -m site_builder.models.record EXAMPLES.yaml
"""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from ..base.problems import BuildError
from . import recorded_texts
from .checkpoint import Checkpoint
from .shards import tiny_of
from .sources import LARGE, TINY, download

# From the examples as written, and a model by its name, to the files to write.
Recordings = Callable[[Any, Callable[[str], Checkpoint]], dict[str, Any]]


def main(recordings: Recordings) -> None:
    parser = argparse.ArgumentParser(description="Write the recordings beside a list of examples.")
    parser.add_argument("examples", type=Path)
    for name in LARGE:
        parser.add_argument(f"--{name}-from", type=Path, metavar="DIR", help="instead of fetching")
    args = parser.parse_args()
    path: Path = args.examples

    def checkpoint(name: str) -> Checkpoint:
        if name == TINY:
            return tiny_of(path.resolve().parent.parent)
        return Checkpoint(getattr(args, f"{name}_from") or download(name), name)

    try:
        for name, recorded in recordings(yaml.safe_load(path.read_bytes()), checkpoint).items():
            target, text = path.with_name(name), json.dumps(recorded, separators=(",", ":"))
            target.write_text(f"{text}\n", "utf-8", newline="\n")
            print(f"wrote {target} ({target.stat().st_size:,} bytes)")
    except BuildError as error:
        sys.exit(str(error))
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        sys.exit("\n".join(f"{path}: {fault}" for fault in faults))
    except (OSError, ValueError, yaml.YAMLError) as error:
        sys.exit(f"{path}: {error}")


if __name__ == "__main__":
    main(recorded_texts.recordings)
