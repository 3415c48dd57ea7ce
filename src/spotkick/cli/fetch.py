"""`spotkick fetch`."""

import shlex
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click
from rich.console import Console
from rich.progress import Progress

from spotkick.cli._options import DEFAULT_DATA, data_option
from spotkick.fetch import FetchError
from spotkick.fetch.checksums import read_manifest
from spotkick.fetch.data_sets import BUNDESLIGA, STARTER, STATSBOMB, DataSet
from spotkick.fetch.download import Downloader
from spotkick.fetch.job import Job
from spotkick.fetch.statsbomb import fetch_statsbomb, list_offer


@click.group()
def fetch() -> None:
    """Download public penalty data into the data folder."""


def _check_url(ctx: click.Context, option: click.Parameter, url: str | None) -> str | None:
    try:
        parts = urlsplit(url or "")
    except ValueError as error:
        raise click.BadParameter(str(error)) from error
    if url is not None and (parts.scheme not in ("http", "https") or not parts.hostname):
        raise click.BadParameter("it must start with http:// or https:// and name a host")
    return url


def download_options(default_url: str | None) -> Callable[[Callable], Callable]:
    base_url = click.option(
        "--base-url",
        default=default_url,
        show_default=True,
        callback=_check_url,
        help="Where to download from, for a mirror.",
    )
    manifest = click.option(
        "--manifest",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="Checksums to verify against, as md5sum or sha256sum prints them.",
    )
    retries = click.option(
        "--retries",
        type=click.IntRange(min=0),
        default=5,
        show_default=True,
        help="How often to try a file again.",
    )
    return lambda command: data_option(base_url(manifest(retries(command))))


def _run(
    data_set: DataSet,
    data: Path | None,
    base_url: str | None,
    manifest: Path | None,
    retries: int,
    shares_manifest: bool = False,
) -> None:
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    progress = Progress(console=console, transient=True, disable=not console.is_terminal)
    try:
        given = read_manifest(manifest) if manifest else {}
        own = {name: given[name] for name in given if not shares_manifest or data_set.has(name)}
        job = Job(
            folder=(data or DEFAULT_DATA) / data_set.folder,
            downloads=(data or DEFAULT_DATA) / ".downloads" / data_set.name,
            base_url=(base_url or data_set.base_url).rstrip("/"),
            checksums=own or data_set.checksums,
            downloader=Downloader(retries, progress),
        )
        with job.claimed(), progress:
            done = data_set.load(job)
    except FetchError as error:
        raise click.ClickException(str(error)) from error
    click.echo(done)


def _say_what_is_next(data: Path | None) -> None:
    click.echo(f"Next: spotkick build{f' --data {shlex.quote(str(data))}' if data else ''}")


def _fetch_one(data_set: DataSet, **options: Any) -> None:
    click.echo(data_set.terms)
    _run(data_set, **options)
    if data_set.load is not list_offer:
        _say_what_is_next(options["data"])


for fixed in (*STARTER, BUNDESLIGA):
    fetch.command(fixed.name, help=fixed.summary)(
        download_options(fixed.base_url)(partial(_fetch_one, fixed))
    )


@fetch.command()
@download_options(None)
def starter(**options: Any) -> None:
    """All that a first dossier needs: worldcup2026, transfermarkt and wyscout.

    One that fails does not stop the others.
    """
    click.echo("\n".join(part.terms for part in STARTER))
    failed = []
    for part in STARTER:
        try:
            _run(part, **options, shares_manifest=True)
        except click.ClickException as error:
            error.show()
            failed.append(part.name)
    if len(failed) < len(STARTER):
        _say_what_is_next(options["data"])
    if failed:
        raise click.ClickException(f"Not fetched: {', '.join(failed)}. Run the command again.")


@fetch.command(help=STATSBOMB.summary)
@click.argument("competitions", metavar="[COMPETITION]...", nargs=-1)
@click.option("--season", "seasons", multiple=True, help="Only this season; may be repeated.")
@click.option("--list", "list_only", is_flag=True, help="Show what is on offer and stop.")
@download_options(STATSBOMB.base_url)
def statsbomb(
    competitions: tuple[str, ...], seasons: tuple[str, ...], list_only: bool, **options: Any
) -> None:
    load = partial(fetch_statsbomb, competitions=competitions, seasons=seasons)
    _fetch_one(replace(STATSBOMB, load=list_offer if list_only else load), **options)
