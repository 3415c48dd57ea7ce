"""Serves Superset on loopback with the spotkick dashboard. `make bi` runs it.

It runs in Superset's own environment, which does not have spotkick.
"""

import logging
import os
import secrets
import sys
from pathlib import Path

import click

FOLDER = Path(__file__).resolve().parent
USER = "admin"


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

    # The dashboard's connection names the file by a relative path.
    os.chdir(published.parent)
    os.umask(0o077)
    home = published.with_name("superset")
    home.mkdir(exist_ok=True)
    for name in ("secret", "password"):
        if not (home / name).exists():
            (home / name).write_text(secrets.token_urlsafe(32))
    os.environ["SUPERSET_HOME"] = str(home)
    os.environ["SUPERSET_CONFIG_PATH"] = str(FOLDER / "superset_config.py")

    click.echo("Setting Superset up. The first time takes a minute or two.")
    set_up(password=(home / "password").read_text())
    click.echo(f"Open http://127.0.0.1:{port}/superset/dashboard/penalties/")
    click.echo(f"Sign in as {USER}, with the password in {home / 'password'}. Ctrl-C stops it.")
    gunicorn = [sys.executable, "-m", "gunicorn", "--bind", f"127.0.0.1:{port}", "--threads", "4"]
    options = ["--timeout", "120", "--no-control-socket"]
    os.execv(sys.executable, [*gunicorn, *options, "superset.app:create_app()"])


def set_up(password: str) -> None:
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
        from superset.commands.dashboard.importers.v1 import ImportDashboardsCommand
        from superset.models.dashboard import Dashboard

        upgrade()
        appbuilder.add_permissions(update_perms=True)
        security_manager.sync_role_definitions()
        g.user = security_manager.find_user(USER) or security_manager.add_user(
            USER, "spotkick", USER, "admin@localhost", security_manager.find_role("Admin"), password
        )
        # A dashboard that is already there may have been edited.
        if not db.session.query(Dashboard).count():
            bundle = FOLDER / "dashboard"
            files = {
                path.relative_to(bundle).as_posix(): path.read_text(encoding="utf-8")
                for path in bundle.rglob("*.yaml")
            }
            ImportDashboardsCommand(files).run()
        db.session.commit()


if __name__ == "__main__":
    serve()
