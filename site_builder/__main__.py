from .base.paths import INSTALLED
from .commands.cli import main

if INSTALLED:
    raise SystemExit(main())

from .development.checks import add_commands

raise SystemExit(main(add_commands=add_commands))
