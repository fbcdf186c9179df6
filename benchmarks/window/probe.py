"""Reads the notes that probe.c takes inside a program."""

import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from harness import wait_for
from harness.popgrid import BUILD

# The main thread's own time leaves out its waits, but suits a machine that is busy.
USES_CPU_CLOCK = os.environ.get("POPGRID_BENCH_CLOCK") == "cpu"
QUIET_SECONDS = 0.25


class Note(NamedTuple):
    what: str
    seconds: float
    text: str


class Probe:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "probe.log"
        self._path.write_bytes(b"")
        self._offset = 0
        self.variables = {
            "LD_PRELOAD": str(BUILD / "benchmarks/libprobe.so"),
            "POPGRID_PROBE_LOG": str(self._path),
            # The tests' settings slow GLib down.
            "G_DEBUG": "",
            "G_SLICE": "",
        }

    def take(self) -> list[Note]:
        """The notes since the last call, in whole turns of the main loop."""
        with self._path.open("rb") as log:
            log.seek(self._offset)
            lines = log.read().split(b"\n")[:-1]
        while lines and not lines[-1].startswith(b"sleep"):
            lines.pop()
        self._offset += sum(len(line) + 1 for line in lines)
        rows = (line.decode().split(" ", 3) for line in lines)
        return [
            Note(what, float(cpu if USES_CPU_CLOCK else wall), text)
            for what, wall, cpu, text in rows
        ]

    def take_until(self, what: str) -> list[Note]:
        notes = []

        def has_come() -> bool:
            notes.extend(self.take())
            return any(note.what == what for note in notes)

        wait_for(has_come, f"a {what}")
        return notes

    def take_until_quiet(self, limit: float = 20) -> list[Note]:
        """A job that is still running wakes the main loop five times a second."""
        notes = self.take()
        deadline = time.monotonic() + limit
        while time.monotonic() < deadline:
            time.sleep(QUIET_SECONDS)
            if self._path.stat().st_size == self._offset:
                break
            notes += self.take()
        return notes


def turns(notes: Sequence[Note]) -> Iterator[Sequence[Note]]:
    """Each runs from a "wake" to a "sleep"."""
    start = None
    for index, note in enumerate(notes):
        if note.what == "wake":
            start = index
        elif note.what == "sleep" and start is not None:
            yield notes[start:index + 1]
            start = None


def duration(notes: Sequence[Note]) -> float:
    return notes[-1].seconds - notes[0].seconds
