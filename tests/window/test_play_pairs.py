"""Playing the pairs of a Nazo puzzle, and replaying the moves that it carries."""

import json
import re

from harness import RIGHT, WindowTest, wait_until_equal

ROWS = ["......"] * 11 + ["RY...."] * 2
DROP = {"garbage": [0, 0, 0, 0, 1, 2]}
PAIRS = [{"pair": "RY"}, DROP, {"pair": "RY"}]
MOVES = [{"pair": "RY", "move": "12"}, DROP, {"pair": "RY", "move": "1N"}]
WHEEL_DOWN = 5


class PlayPairs(WindowTest):
    def start_with(self, pairs):
        self.path = self.write("nazo.popgrid", json.dumps({
            "format": "popgrid", "version": 1,
            "puzzles": [{
                "kind": "puyo", "rules": {"hidden_rows": 1, "fall_first": True}, "rows": ROWS,
                "pairs": pairs, "goal": {"kind": "chain", "n": 2, "op": "=="},
            }],
        }))
        app = self.start(self.path)
        app.wait_for_answer("0 chains")
        app.press("alt+1")
        return app

    def test_mouse(self):
        app = self.start_with(PAIRS)
        app.click(app.find("Try It", "button"))
        app.find("Pair 1 of 2")
        app.find("3 garbage puyos")
        app.wait_until_still()
        app.desktop.xdotool("mousemove", *app.cell(6, 5))
        app.find("Column 5: yellow over red.")
        app.desktop.click(app.cell(6, 5), WHEEL_DOWN)
        app.find("Columns 5 and 6: red, yellow.")
        app.click(app.find("Turn Anticlockwise (Z)", "button"))
        app.click(app.find("Move Left", "button"))
        app.find("Column 4: yellow over red.")

        app.click_cell(5, 1, button=RIGHT)
        app.find("Columns 1 and 2: red, yellow.")
        app.click_cell(6, 1)
        app.find("Pair 2 of 2")
        app.click(app.find("Drop", "button"))
        app.find("Solved!")

        app.click(app.find("Keep These Moves", "button"))
        app.wait_for_step(0, 5)
        app.press("ctrl+s")
        wait_until_equal(lambda: json.loads(self.path.read_text())["puzzles"][0]["pairs"], MOVES)
        app.press("ctrl+z")
        wait_until_equal(lambda: app.is_enabled("win.undo"), False)
        app.wait_for_step(0, 0)

    def test_keyboard_and_replay(self):
        app = self.start_with(MOVES)
        app.wait_for_step(0, 0)
        app.action("win.steps", "'moves'")
        app.wait_for_step(0, 5)
        app.press("End")
        app.wait_for_step(5, 5)

        app.press("t")
        app.find("Pair 1 of 2")
        app.press("Left", "Left", "x")
        app.wait_for_cursor("Row 11, column 1: empty. Columns 1 and 2: red, yellow.")
        app.press("Down")
        app.wait_for_cursor("Row 13, column 3: empty. Column 3: yellow over red.")
        app.press("Down")
        app.find("Not solved")
        app.press("ctrl+z", "z", "z", "Left")
        app.find("Column 2: red over yellow.")
        app.press("Home", "End")
        app.find(re.compile("The goal is met. .* 2 chains, for 360 points."))
        self.assertFalse(app.is_enabled("win.keep-moves"))

        app.press("Escape")
        app.wait_for_step(0, 5)
        self.assertFalse(app.is_enabled("win.undo"))
        app.wait_until_still()
        app.click_cell(13, 4)
        app.wait_for_step(0, 5)
        app.press("g")
        app.drag_cells((11, 2), (2, 2))
        app.find("The first move is out of reach.")
