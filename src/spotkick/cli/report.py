"""`spotkick report`."""

from pathlib import Path

import click

from spotkick.cli._options import published_file, warehouse_option


@click.command()
@warehouse_option
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where to write the page.  [default: <warehouse>/report.html]",
)
def report(warehouse: Path, output: Path | None) -> None:
    """Write the interactive report: one web page that works offline.

    Reads the last build and fits nothing.
    """
    import duckdb

    from spotkick.report.page import render_report

    output = (output or warehouse / "report.html").expanduser()
    if output.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter(
            "the report is a web page: end its name in .html", param_hint="--output"
        )
    published = published_file(warehouse)
    try:
        page = render_report(published)
    except duckdb.IOException as error:
        raise click.ClickException(f"Cannot read {published}: {error}") from None
    except (duckdb.CatalogException, duckdb.BinderException) as error:
        cause = str(error).splitlines()[0]
        raise click.ClickException(
            f"{published} is not as this version of spotkick writes it ({cause}). "
            "Run `spotkick build` again."
        ) from None

    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_text(page, encoding="utf-8", newline="\n")
    except OSError as error:
        raise click.ClickException(f"Cannot write {output}: {error.strerror}") from None
    click.echo(f"Report: {output} ({output.stat().st_size / 1e6:.1f} MB)")
