"""The `spotkick` command.

Each public module here is a subcommand and defines a click command of its own name. Only the one
being run is imported, except by `--help`, so slow imports belong inside the command's function.
"""

import gc
import io
import pkgutil
import sys
from importlib import import_module

import click

from spotkick import __version__


class ModuleCommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = pkgutil.iter_modules(__path__)
        return sorted(module.name for module in modules if not module.name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)


@click.group(cls=ModuleCommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="spotkick")
def main() -> None:
    """Rankings and advice on football penalty kicks, with honest uncertainty."""
    # dbt and pandas load objects that stay, and at the usual pace they are walked again and again.
    gc.set_threshold(50_000)
    # Windows writes to a pipe in a code page, which lacks letters of many names.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
