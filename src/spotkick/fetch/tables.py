"""Tables of kicks that researchers published as R data files, installed as sheets."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spotkick.fetch.checksums import has_checksum
from spotkick.fetch.destination import Destination
from spotkick.fetch.download import Downloader
from spotkick.fetch.errors import FetchError
from spotkick.files.locations import project_folder


@dataclass(frozen=True)
class Table:
    sheet: str
    download: str
    name_in_r: str
    checksum: str
    # Of the sheet that the download gives, so that a second run needs neither network nor wait.
    sheet_checksum: str

    @property
    def mapping_file(self) -> str:
        return Path(self.sheet).with_suffix(".yml").name


BUNDESLIGA_TABLE = Table(
    sheet="bundesliga.csv",
    download="penalties.rda",
    name_in_r="penalties",
    checksum="b0c57eeb3486bb792a15231bba1668f9acc1c4b944f7311fc92aba158eebb6e0",
    sheet_checksum="180bffaac90a9b43cc65cf08053da94f3be23b976ae4d59f659e04e450eed97f",
)
TRANSFERMARKT_TABLE = Table(
    sheet="transfermarkt.csv",
    download="D05.RData",
    name_in_r="data_final",
    checksum="2410fa8a8c46b139a20f648bca202461d74e4e5c8725001b21543a3f24842a3a",
    sheet_checksum="5a3fc1e4e77dc3b82555ae6a558a3b4aadeb97e52d069967ab40a5860bd5c83b",
)


def fetch_table(
    table: Table, destination: Destination, downloader: Downloader, checksums: dict[str, str]
) -> str:
    """Never replaces a file in sheets/, which may be the user's own. Says what was done."""
    if table.download not in checksums:
        raise FetchError(f"The manifest has no checksum for {table.download}.")
    checksum = checksums[table.download]
    sheet = destination.folder / table.sheet
    namesakes = _files_of_its_stem(sheet)
    mappings = [path for path in namesakes if path.suffix.lower() in (".yml", ".yaml")]
    if others := [path for path in namesakes if path != sheet and path not in mappings]:
        raise _in_the_way(others[0])

    if checksum == table.checksum and has_checksum(sheet, table.sheet_checksum):
        done = f"{sheet} is already there."
        made = None
    else:
        made = destination.downloads / table.sheet
        downloader.download(table.download, made.with_name(table.download), checksum)
        downloader.progress.console.print(f"Converting {table.download}...")
        n_kicks = _write_csv(made.with_name(table.download), table.name_in_r, made)
        if sheet.exists() and sheet.read_bytes() != made.read_bytes():
            raise _in_the_way(sheet)
        done = f"Kicks in {sheet}: {n_kicks:,}."

    # The mapping file goes in first: without it the sheet would stop a build.
    ours = project_folder() / "examples" / "mappings" / table.mapping_file
    if not mappings:
        shutil.copyfile(ours, destination.downloads / table.mapping_file)
        destination.install(table.mapping_file)
    elif mappings[0].read_bytes() != ours.read_bytes():
        done += f" Your {mappings[0].name} is kept; delete it and fetch again for spotkick's."
    if made:
        destination.install(table.sheet)
    return done


def _files_of_its_stem(sheet: Path) -> list[Path]:
    """The sheets that would share a mapping file with this one, and the mapping files."""
    return sorted(
        path
        for path in sheet.parent.glob(f"{sheet.stem}.*", case_sensitive=False)
        if path.stem.lower() == sheet.stem
        and path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".parquet", ".yml", ".yaml")
    )


def _in_the_way(path: Path) -> FetchError:
    return FetchError(
        f"{path} is not the table that this would fetch, and is left as it is. "
        "Rename or remove it and its mapping file, and run the command again."
    )


def _write_csv(download: Path, name: str, target: Path) -> int:
    import pandas as pd
    import rdata

    def as_dates(days: Any, _attributes: Any) -> Any:
        return pd.to_datetime(days, unit="D").strftime("%Y-%m-%d").array

    constructors = {**rdata.conversion.DEFAULT_CLASS_MAP, "Date": as_dates}
    try:
        frame = rdata.read_rda(download, constructor_dict=constructors)[name]
        # R keeps whole numbers as doubles.
        frame.convert_dtypes().to_csv(target, index=False, lineterminator="\n")
    except OSError:
        raise
    except Exception as error:  # rdata has no error class of its own.
        raise FetchError(
            f"{download.name} has the right checksum, but no R table `{name}` can be read from it "
            f"({error!r})."
        ) from error
    return len(frame)
