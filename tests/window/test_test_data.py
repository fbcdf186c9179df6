"""Export Test Data."""

import json
import re

from harness import WindowTest, wait_for


class TestDataTest(WindowTest):
    def test_export_after_a_refusal(self):
        empty = ["......"] * 10
        puzzles = [
            {"kind": "puyo", "rows": empty + ["......", "PRRRRB"]},
            {"kind": "puyo", "rows": empty + ["R.....", "......"]},
        ]
        text = json.dumps({"format": "popgrid", "version": 1, "puzzles": puzzles})
        app = self.start(self.write("lesson.popgrid", text))
        app.wait_for_answer("1 chain")
        data = self.home / "test-data" / "data"
        data.mkdir(parents=True)
        (data / "old.in").write_text("mine")

        app.action("win.test-data")
        dialog = app.dialog()
        app.find("Export", "button", dialog).activate()
        app.find(re.compile(".*already has a “data”.*"), within=dialog)
        self.assertEqual([path.name for path in data.iterdir()], ["old.in"])

        (data / "old.in").unlink()
        app.press("Return")
        summary = r"\d+ tests catch 21 of the 21 known mistakes\.\nThey are in the folder “.+”\."
        app.find(re.compile(summary), within=dialog)
        app.find(re.compile("Puzzle 2 is left out.*floating.*"), within=dialog)
        app.find("sample/1", within=dialog)
        (own,) = data.glob("secret/*-puzzle-*.in")
        self.assertEqual(own.read_text().split(), puzzles[0]["rows"])
        self.assertEqual(own.with_suffix(".ans").read_text(), "1\n")

        app.press("Escape")
        wait_for(lambda: len(app.toplevels()) == 1, "the dialog to close")
