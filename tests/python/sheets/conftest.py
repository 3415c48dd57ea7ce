import pytest
from support.sheet_files import read_files


@pytest.fixture
def read(tmp_path):
    """Reads one sheet, with a mapping file if one is given."""

    def read_one(content, mapping=None, name="pens.csv"):
        return read_files(tmp_path, {name: content} | ({"pens.yml": mapping} if mapping else {}))

    return read_one
