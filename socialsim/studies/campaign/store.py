"""The campaign file: an SQLite table of entries, each with the two societies that it left.

SQLite makes every change all or nothing, and has a second writer wait for the first. The
societies are whole saves, so a campaign opens as it was left however the tuning has changed.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError

from socialsim.files.atomic import replacing
from socialsim.files.paths import explaining_read_errors, explaining_write_errors
from socialsim.inputs.errors import SocialSimError, too_new
from socialsim.studies.attraction.trace import Pair

FORMAT = 1
_APPLICATION_ID = int.from_bytes(b"SSca")
_WAIT_SECONDS = 30


class Narration(BaseModel):
    """What happened, in a sentence, and what followed from it."""

    model_config = ConfigDict(frozen=True)

    text: str
    details: tuple[str, ...] = ()


class Entry(BaseModel):
    """One thing recorded: the game master's `account`, and the players' unless it is secret."""

    model_config = ConfigDict(frozen=True)

    kind: str
    account: Narration
    public: Narration | None

    @property
    def hides_killer(self) -> bool:
        return self.kind == "die" and getattr(self.public, "text", "") != self.account.text


class Record(BaseModel):
    """An entry, and all that the campaign knows after it apart from the societies."""

    entry: Entry
    title: str
    milestones: int
    secret_attractions: list[Pair]
    secret_feelings: list[Pair]


class Row(NamedTuple):
    record: Record
    truth: bytes
    appearance: bytes


class Store:
    """The entries of one campaign file, inside one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def records(self) -> list[Record]:
        rows = self._connection.execute("SELECT record FROM entries ORDER BY number")
        return [Record.model_validate_json(record) for (record,) in rows]

    def last(self) -> Row:
        record, truth, appearance = self._connection.execute(
            "SELECT record, CAST(truth AS BLOB), CAST(appearance AS BLOB) FROM entries "
            "ORDER BY number DESC"
        ).fetchone()
        return Row(Record.model_validate_json(record), truth, appearance)

    def append(self, row: Row) -> None:
        self._connection.execute(
            "INSERT INTO entries (record, truth, appearance) VALUES (?, ?, ?)",
            (row.record.model_dump_json(), row.truth, row.appearance),
        )

    def drop_last(self) -> None:
        self._connection.execute(
            "DELETE FROM entries WHERE number = (SELECT max(number) FROM entries)"
        )


def create(path: Path, first: Row) -> None:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {FORMAT}")
        connection.execute(
            "CREATE TABLE entries (number INTEGER PRIMARY KEY, record TEXT NOT NULL, "
            "truth BLOB NOT NULL, appearance BLOB NOT NULL)"
        )
        Store(connection).append(first)
        content = connection.serialize()
    with explaining_write_errors(path):
        if path.exists():
            raise SocialSimError(
                f"{path} exists already, and a new campaign would replace it. "
                "Name another file, or move this one away."
            )
        # The journal of a deleted campaign would be played back into this one.
        Path(f"{path}-journal").unlink(missing_ok=True)
    with replacing(path) as file:
        file.write(content)


@contextmanager
def opened(path: Path, *, writing: bool = False) -> Iterator[Store]:
    """Changes last only if the block ends without an error."""
    with explaining_read_errors(path):
        exists = path.is_file()
    if not exists:
        raise SocialSimError(
            f"There is no campaign at {path}. Start one with `socialsim campaign start SCENE`, "
            "or name its file with --file."
        )
    try:
        # A plain path, since SQLite refuses a URI that names a host, as a Windows share's does.
        with closing(
            sqlite3.connect(path.resolve(), isolation_level=None, timeout=_WAIT_SECONDS)
        ) as connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            _check_format(connection, path)
            yield Store(connection)
            connection.execute("COMMIT")
    except ValidationError as error:
        raise _damaged(path) from error
    except sqlite3.Error as error:
        raise _explained(error, path, writing) from error


def _damaged(path: Path) -> SocialSimError:
    return SocialSimError(f"The campaign {path} is damaged. Go back to a copy of it.")


def _not_a_campaign(path: Path) -> SocialSimError:
    return SocialSimError(
        f"{path} is not a campaign. Name a file that `socialsim campaign start` made."
    )


def _check_format(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
        raise _not_a_campaign(path)
    version = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise too_new(path, version, FORMAT)
    kind = connection.execute("SELECT type FROM sqlite_master WHERE name = 'entries'").fetchone()
    if kind != ("table",) or not connection.execute("SELECT 1 FROM entries").fetchone():
        raise _damaged(path)


def _explained(error: sqlite3.Error, path: Path, writing: bool) -> SocialSimError:
    match getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF:
        case sqlite3.SQLITE_NOTADB:
            return _not_a_campaign(path)
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_ERROR:
            return _damaged(path)
        case sqlite3.SQLITE_BUSY:
            return SocialSimError(f"Another program is using {path}. Try again when it is done.")
    if not writing:
        return SocialSimError(f"Cannot read {path}: {error}.")
    return SocialSimError(
        f"Cannot write {path}: {error}. The campaign is as it was. "
        "Check that the file and its folder may be written to, and that there is room."
    )
