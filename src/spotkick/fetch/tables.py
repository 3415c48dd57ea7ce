"""Tables of kicks that researchers published as R data files, installed as sheets."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spotkick.fetch import FetchError
from spotkick.fetch.checksums import has_checksum
from spotkick.fetch.job import Job
from spotkick.files.locations import project_folder


@dataclass(frozen=True)
class Table:
    sheet: str
    name_in_r: str
    # Of its one download.
    checksums: dict[str, str]
    # Of the sheet that the download gives, so that a second run needs neither network nor wait.
    sheet_checksum: str

    def fetch(self, job: Job) -> str:
        """Never replaces a file in sheets/, which may be the user's own."""
        job.require_checksums(self.checksums)
        sheet, made, [name] = job.folder / self.sheet, job.downloads / self.sheet, self.checksums
        namesakes = _files_of_its_stem(sheet)
        mappings = [path for path in namesakes if path.suffix.lower() in (".yml", ".yaml")]
        if others := [path for path in namesakes if path != sheet and path not in mappings]:
            raise _in_the_way(others[0])

        is_ours = job.checksums[name] == self.checksums[name]
        if is_there := is_ours and has_checksum(sheet, self.sheet_checksum):
            done = f"{sheet} is already there."
        else:
            download = job.download(name)
            job.say(f"Converting {name}...")
            done = f"Kicks in {sheet}: {_write_csv(download, self.name_in_r, made):,}."
            if sheet.exists() and sheet.read_bytes() != made.read_bytes():
                raise _in_the_way(sheet)

        # The mapping file goes in first: without it the sheet would stop a build.
        ours = project_folder() / "examples" / "mappings" / f"{sheet.stem}.yml"
        if not mappings:
            shutil.copyfile(ours, job.downloads / ours.name)
            job.install(ours.name)
        elif mappings[0].read_bytes() != ours.read_bytes():
            done += f" Your {mappings[0].name} is kept; delete it and fetch again for spotkick's."
        if not is_there:
            job.install(self.sheet)
        return done


BUNDESLIGA_TABLE = Table(
    sheet="bundesliga.csv",
    name_in_r="penalties",
    checksums={"penalties.rda": "b0c57eeb3486bb792a15231bba1668f9acc1c4b944f7311fc92aba158eebb6e0"},
    sheet_checksum="180bffaac90a9b43cc65cf08053da94f3be23b976ae4d59f659e04e450eed97f",
)
TRANSFERMARKT_TABLE = Table(
    sheet="transfermarkt.csv",
    name_in_r="data_final",
    checksums={"D05.RData": "2410fa8a8c46b139a20f648bca202461d74e4e5c8725001b21543a3f24842a3a"},
    sheet_checksum="5a3fc1e4e77dc3b82555ae6a558a3b4aadeb97e52d069967ab40a5860bd5c83b",
)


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
