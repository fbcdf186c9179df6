"""The base of every window test."""

import json
import unittest
from pathlib import Path

from .desktop import Desktop
from .popgrid import Popgrid
from .waiting import wait_until_equal


class WindowTest(unittest.TestCase):
    """Each test has a fresh desktop, and fails if a program that it started crashed or warned."""

    def setUp(self) -> None:
        self.desktop = self.enterContext(Desktop())
        self.home = self.desktop.home

    def start(self, *files: Path, **options: str) -> Popgrid:
        app = Popgrid(self.desktop, *files, **options)
        self.addCleanup(app.assert_healthy)
        return app

    def write(self, name: str, text: str) -> Path:
        path = self.home / name
        path.write_text(text)
        return path

    def write_puzzle(self, kind: str, rows: list[str]) -> Path:
        puzzles = [{"kind": kind, "rows": rows}]
        document = {"format": "popgrid", "version": 1, "puzzles": puzzles}
        return self.write("puzzle.popgrid", json.dumps(document))

    def wait_for_saved_rows(self, path: Path, rows: list[str]) -> None:
        wait_until_equal(lambda: json.loads(path.read_text())["puzzles"][0]["rows"], rows)
