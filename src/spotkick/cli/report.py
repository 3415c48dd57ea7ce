"""`spotkick report`."""

from pathlib import Path

import click

from spotkick.cli._options import published_file, require_suffix, warehouse_option, write_output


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

    from spotkick.pages.report.page import render_report

    output = (output or warehouse / "report.html").expanduser()
    require_suffix("--output", output, ".html", ".htm")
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

    write_output(output, page)
    click.echo(f"Report: {output} ({output.stat().st_size / 1e6:.1f} MB)")
