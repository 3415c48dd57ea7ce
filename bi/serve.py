"""Serves Superset on loopback with the spotkick dashboard. `make bi` runs it.

It runs in Superset's own environment, which does not have spotkick.
"""

import logging
import os
import secrets
import socket
import sys
from pathlib import Path
from typing import Any

import click

FOLDER = Path(__file__).resolve().parent
HOST = "127.0.0.1"
USER = "admin"
SLUG = "penalties"


@click.command()
@click.option(
    "--warehouse",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="SPOTKICK_WAREHOUSE",
    default="warehouse",
)
@click.option("--port", type=click.IntRange(1, 65535), envvar="SPOTKICK_BI_PORT", default=8088)
def serve(warehouse: Path, port: int) -> None:
    published = warehouse.expanduser().resolve() / "spotkick.duckdb"
    if not published.is_file():
        raise click.ClickException(f"There is no {published}. Run `make build` first.")
    address = f"http://{HOST}:{port}/superset/dashboard/{SLUG}/"
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}. "
            f"If Superset is running there already, open {address}. "
            "Or choose another port: SPOTKICK_BI_PORT=9000 make bi"
        ) from None

    # The dashboard's connection names the file by a relative path.
    os.chdir(published.parent)
    os.umask(0o077)
    home = published.with_name("superset")
    home.mkdir(exist_ok=True)
    if not (home / "secret").exists():
        write_whole(home / "secret", secrets.token_urlsafe(32))
    os.environ["SUPERSET_HOME"] = str(home)
    os.environ["SUPERSET_CONFIG_PATH"] = str(FOLDER / "superset_config.py")

    click.echo("Setting Superset up. The first time takes a minute or two.")
    set_up(home / "password")
    click.echo(f"Open {address}")
    click.echo(f"Sign in as {USER}, with the password in {home / 'password'}. Ctrl-C stops it.")
    gunicorn = [sys.executable, "-m", "gunicorn", "--bind", f"{HOST}:{port}", "--threads", "8"]
    options = ["--timeout", "120", "--no-control-socket", "--pythonpath", str(FOLDER)]
    os.execv(sys.executable, [*gunicorn, *options, "superset.app:create_app()"])


def set_up(password_file: Path) -> None:
    """Does what `superset db upgrade`, `init`, `fab create-admin` and `import-dashboards` do.

    In one process, Superset is loaded once and the password is on no command line.
    """
    # The migrations alone log hundreds of lines.
    logging.disable(logging.WARNING)

    from flask import g
    from flask_migrate import upgrade
    from superset import appbuilder, db, security_manager
    from superset.app import create_app

    with create_app().app_context():
        upgrade()
        appbuilder.add_permissions(update_perms=True)
        security_manager.sync_role_definitions()
        g.user = admin_user(password_file)
        # Superset's models can be imported only once there is an app.
        import stored_dashboard

        stored_dashboard.update(SLUG)
        db.session.commit()


def admin_user(password_file: Path) -> Any:
    """He gets a new password if he or the file is missing. One that he chose himself stays."""
    from superset import security_manager

    user, password = security_manager.find_user(USER), secrets.token_urlsafe(32)
    if user and password_file.exists():
        return user
    if user:
        security_manager.reset_password(user.id, password)
    else:
        role = security_manager.find_role("Admin")
        user = security_manager.add_user(USER, "spotkick", USER, "admin@localhost", role, password)
    write_whole(password_file, password)
    return user


def write_whole(path: Path, text: str) -> None:
    """An empty secret or password, left by a full disk, would be used from then on."""
    partial = path.with_suffix(".partial")
    partial.write_text(text)
    partial.replace(path)


if __name__ == "__main__":
    serve()
