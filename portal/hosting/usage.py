"""What `turnpost` says of itself. Django would give its own version, and dozens of its own commands."""

import sys
from pathlib import Path
from textwrap import fill

from django.core.management import get_commands, load_command_class

from portal import VERSION

_INDENT = 18


def program_name() -> str:
    """As the operator types it, in a clone or with the package installed."""
    return "scripts/turnpost" if Path(sys.argv[0]).name == "manage.py" else "turnpost"


def own_commands() -> dict[str, str]:
    """Each name with its app. The apps must be loaded."""
    return {
        name: app for name, app in sorted(get_commands().items()) if app.startswith(("portal.", "games."))
    }


def usage() -> str:
    commands = [
        fill(
            load_command_class(app, name).help,
            width=100,
            initial_indent=f"  {name}".ljust(_INDENT),
            subsequent_indent=" " * _INDENT,
        )
        for name, app in own_commands().items()
    ]
    return "\n".join(
        [
            f"Turnpost {VERSION}. To start a site, run: {program_name()} serve",
            "",
            *commands,
            "",
            "COMMAND --help explains one. Django's own commands work too: help --commands lists them all.",
        ]
    )
