"""`spotkick fetch`."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import click
from rich.console import Console
from rich.progress import Progress

from spotkick.cli._options import DEFAULT_DATA, data_option
from spotkick.fetch.checksums import read_manifest
from spotkick.fetch.destination import Destination, claim_destination
from spotkick.fetch.download import Downloader
from spotkick.fetch.errors import FetchError
from spotkick.fetch.fixed_sets import FIXED_SETS, STARTER, FixedSet
from spotkick.fetch.providers import STATSBOMB, Provider
from spotkick.fetch.statsbomb import StatsBomb
from spotkick.fetch.statsbomb_catalogue import describe


@click.group()
def fetch() -> None:
    """Download public penalty data into the data folder."""


def _check_url(ctx: click.Context, option: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise click.BadParameter(str(error)) from error
    if parts.scheme not in ("http", "https") or not parts.hostname:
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


@contextmanager
def _fetching(
    provider: Provider, data: Path | None, base_url: str, retries: int
) -> Iterator[tuple[Destination, Downloader]]:
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    try:
        with (
            claim_destination(data or DEFAULT_DATA, provider) as destination,
            Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
        ):
            yield destination, Downloader(base_url, retries, progress)
    except FetchError as error:
        raise click.ClickException(str(error)) from error


@fetch.command()
@download_options(None)
def starter(data: Path | None, base_url: str | None, manifest: Path | None, retries: int) -> None:
    """All that a first dossier needs: worldcup2026, transfermarkt and wyscout.

    One that fails does not stop the others.
    """
    click.echo("\n".join(part.provider.terms for part in STARTER))
    failed = []
    for part in STARTER:
        url = base_url or part.provider.base_url
        try:
            with _fetching(part.provider, data, url, retries) as (destination, downloader):
                given = read_manifest(manifest) if manifest else {}
                own = {name: given[name] for name in given if part.has(name)}
                click.echo(part.fetch(destination, downloader, own or part.checksums))
        except click.ClickException as error:
            error.show()
            failed.append(part.provider.name)
    if len(failed) < len(STARTER):
        click.echo(f"Next: {_build_command(data)}")
    if failed:
        raise click.ClickException(f"Not fetched: {', '.join(failed)}. Run the command again.")


@fetch.command()
@click.argument("competitions", metavar="[COMPETITION]...", nargs=-1)
@click.option("--season", "seasons", multiple=True, help="Only this season; may be repeated.")
@click.option("--list", "list_only", is_flag=True, help="Show what is on offer and stop.")
@download_options(STATSBOMB.base_url)
def statsbomb(
    competitions: tuple[str, ...],
    seasons: tuple[str, ...],
    list_only: bool,
    data: Path | None,
    base_url: str,
    manifest: Path | None,
    retries: int,
) -> None:
    """StatsBomb's open data, at about 3 MB a match.

    A COMPETITION is a name or an id from --list. With none, fetches all: thousands of matches.
    """
    click.echo(STATSBOMB.terms)
    with _fetching(STATSBOMB, data, base_url, retries) as (destination, downloader):
        source = StatsBomb(destination, downloader, read_manifest(manifest) if manifest else {})
        if list_only:
            summary = describe(source.offered())
        else:
            summary = f"{source.fetch(competitions, seasons)}\nNext: {_build_command(data)}"
    click.echo(summary)


def _add_command(fixed: FixedSet) -> None:
    @fetch.command(fixed.provider.name, help=fixed.summary)
    @download_options(fixed.provider.base_url)
    def command(data: Path | None, base_url: str, manifest: Path | None, retries: int) -> None:
        click.echo(fixed.provider.terms)
        with _fetching(fixed.provider, data, base_url, retries) as (destination, downloader):
            checksums = read_manifest(manifest) if manifest else fixed.checksums
            done = fixed.fetch(destination, downloader, checksums)
        click.echo(f"{done}\nNext: {_build_command(data)}")


for fixed_set in FIXED_SETS:
    _add_command(fixed_set)


def _build_command(data: Path | None) -> str:
    return shlex.join(["spotkick", "build", *(["--data", str(data)] if data else [])])
