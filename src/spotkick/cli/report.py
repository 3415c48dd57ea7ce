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
    from spotkick.pages.report.page import render_report
    from spotkick.pages.shell import PageError

    output = (output or warehouse / "report.html").expanduser()
    require_suffix("--output", output, ".html", ".htm")
    try:
        page = render_report(published_file(warehouse))
    except PageError as error:
        raise click.ClickException(str(error)) from None

    write_output(output, page)
    click.echo(f"Report: {output} ({output.stat().st_size / 1e6:.1f} MB)")
