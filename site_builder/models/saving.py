"""What the commands that record a model share."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml
from pydantic import ValidationError

from ..base.problems import BuildError


@contextmanager
def reporting(examples: Path) -> Iterator[None]:
    """Ends the command with a message in place of a traceback."""
    try:
        yield
    except BuildError as error:
        sys.exit(str(error))
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        sys.exit("\n".join(f"{examples}: {fault}" for fault in faults))
    except (OSError, ValueError, yaml.YAMLError) as error:
        sys.exit(f"{examples}: {error}")


def save(recorded: object, target: Path) -> None:
    target.write_text(json.dumps(recorded, separators=(",", ":")) + "\n", "utf-8", newline="\n")
    print(f"wrote {target} ({target.stat().st_size:,} bytes)")
