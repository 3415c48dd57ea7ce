"""Installs spotkick in an environment of its own, and runs it there as a user would."""

import os
import subprocess
import sys


def install(uv, environment, *arguments):
    """Resolves afresh, away from the checkout and its lock file. Gives the programs' folder."""
    run(uv, "venv", "--python", sys.executable, environment, cwd=environment.parent)
    run(uv, "pip", "install", "--python", environment, *arguments, cwd=environment.parent)
    return environment / "bin"


def run(*command, cwd, **variables):
    """Both output streams of a command that must pass."""
    # With PYTHONDONTWRITEBYTECODE, each worker would compile every library again.
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("SPOTKICK_", "PYTHON", "VIRTUAL_ENV"))
    }
    result = subprocess.run(
        command,
        cwd=cwd,
        env=inherited | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert result.returncode == 0, result.stdout
    return result.stdout
