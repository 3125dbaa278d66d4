import pytest

from benchmarks.data import DATA


@pytest.fixture
def saved(tmp_path):
    """Writes text or bytes to a file, exactly as given, and returns its path."""

    def save(content, name="cast.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def workbook(tmp_path):
    openpyxl = pytest.importorskip("openpyxl")

    def save(**sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "cast.xlsx")
        return tmp_path / "cast.xlsx"

    return save


@pytest.fixture
def real_networks():
    if not (DATA / "tribes.net").exists():
        pytest.skip("other people's networks are not shipped; point SOCIALSIM_DATA at them")
    return DATA
