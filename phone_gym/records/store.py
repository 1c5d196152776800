"""A run's folder: `episodes.jsonl`, and the pictures that its rows name."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from filelock import FileLock
from pydantic import ValidationError

from phone_gym.records.episodes import EpisodeRecord, Evidence

_TAIL_BLOCK = 65_536


class RunFolder:
    """Several processes may add to it, and any of them may be killed at any moment."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).expanduser().absolute()
        self.episodes_file = self.path / "episodes.jsonl"

    def add(self, evidence: Evidence) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path / ".lock"):
            # Pictures first, so that no row names one that is missing.
            for name, content in evidence.pictures.items():
                self._add_picture(self.picture(name), content)
            _append(self.episodes_file, evidence.record)

    def records(self) -> Iterator[EpisodeRecord]:
        """One at a time. A last line that a kill cut short is no row."""
        try:
            file = self.episodes_file.open("rb")
        except (FileNotFoundError, NotADirectoryError):
            raise ValueError(f"{self.path} is not a run: it has no episodes.jsonl.") from None
        with file:
            for number, line in enumerate(file, 1):
                try:
                    if line.strip():
                        yield EpisodeRecord.model_validate_json(line)
                except ValidationError as error:
                    if line.endswith(b"\n"):
                        first = error.errors()[0]
                        cause = ": ".join([*map(str, first["loc"]), first["msg"]])
                        raise ValueError(f"{self.episodes_file}, line {number}: {cause}") from None

    def set_aside(self, name: str, is_leaving: Callable[[EpisodeRecord], bool]) -> None:
        """Moves rows to the file `name`, so that their episodes can be played again."""
        draft = self.episodes_file.with_suffix(".tmp")
        with FileLock(self.path / ".lock"):
            with draft.open("wb") as staying:
                for record in self.records():
                    if is_leaving(record):
                        _append(self.path / name, record)
                    else:
                        staying.write(_line(record))
                # Or a power cut could leave an empty file in place of every row.
                staying.flush()
                os.fsync(staying.fileno())
            draft.replace(self.episodes_file)

    def save(self, name: str, text: str) -> None:
        """Writes a file whole, or not at all."""
        draft = self.path / f"{name}.tmp"
        draft.write_text(text + "\n", encoding="utf-8")
        draft.replace(self.path / name)

    def picture(self, name: str) -> Path:
        path = (self.path / name).resolve()
        if not path.is_relative_to(self.path.resolve()) or path.suffix != ".png":
            raise ValueError(f"{name!r} is not a picture of the run in {self.path}.")
        return path

    @staticmethod
    def _add_picture(path: Path, content: bytes) -> None:
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            draft = path.with_suffix(".tmp")
            draft.write_bytes(content)
            draft.replace(path)


def _line(record: EpisodeRecord) -> bytes:
    return record.model_dump_json().encode() + b"\n"


def _append(path: Path, record: EpisodeRecord) -> None:
    line = _line(record)
    with path.open("a+b") as file:
        file.truncate(_end_of_last_line(file.fileno()))
        file.write(line)


def _end_of_last_line(descriptor: int) -> int:
    end = os.fstat(descriptor).st_size
    while end:
        start = max(0, end - _TAIL_BLOCK)
        found = os.pread(descriptor, end - start, start).rfind(b"\n")
        if found >= 0:
            return start + found + 1
        end = start
    return 0
