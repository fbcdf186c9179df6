"""The base of every window test."""

import json
import unittest
from pathlib import Path
from typing import Any

from .desktop import Desktop
from .popgrid import Popgrid
from .waiting import wait_for, wait_until_equal


class WindowTest(unittest.TestCase):
    """Each test has a fresh desktop, and fails if a program that it started crashed or warned."""

    def setUp(self) -> None:
        self.desktop = self.enterContext(Desktop())
        self.home = self.desktop.home
        self.puzzle_file = self.home / "puzzle.popgrid"

    def start(self, *files: Path, **options: Any) -> Popgrid:
        app = Popgrid(self.desktop, *files, **options)
        self.addCleanup(app.assert_healthy)
        return app

    def write(self, name: str, text: str) -> Path:
        path = self.home / name
        path.write_text(text)
        return path

    def start_on(self, kind: str, rows: list[str], **options: Any) -> Popgrid:
        """Opens a file of one puzzle, and waits for its answer."""
        puzzles = [{"kind": kind, "rows": rows}]
        self.puzzle_file.write_text(
            json.dumps({"format": "popgrid", "version": 1, "puzzles": puzzles})
        )
        app = self.start(self.puzzle_file, **options)
        wait_for(app.answer, "the first answer")
        return app

    def assert_drawing(self, app: Popgrid, rows: list[str]) -> None:
        """Saves the puzzle of start_on(), to read all of its cells."""
        app.press("ctrl+s")
        self.wait_for_saved_rows(self.puzzle_file, rows)

    def wait_for_saved_rows(self, path: Path, rows: list[str]) -> None:
        wait_for(path.exists, f"{path} to be written")
        wait_until_equal(lambda: json.loads(path.read_text())["puzzles"][0]["rows"], rows)
