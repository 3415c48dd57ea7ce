"""Where the dbt project and the example files are."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]


def project_folder() -> Path:
    """A wheel carries the project inside the package; a checkout has it at the top."""
    packaged = PACKAGE / "project"
    return packaged if packaged.is_dir() else PACKAGE.parents[1]
