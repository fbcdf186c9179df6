"""Minesweeper positions: drawing one, playing it, and making a puzzle from a board's deductions."""

import json

from harness import WindowTest, wait_until_equal


class Positions(WindowTest):
    def wait_for_saved(self, app, expected):
        app.press("ctrl+s")
        wait_until_equal(lambda: json.loads(self.puzzle_file.read_text())["puzzles"][-1], expected)

    def test_drawing_and_playing(self):
        app = self.start_on("position", ["HHHHH"])
        app.wait_for_answer("0 safe cells")
        app.click_cell(1, 2)
        app.press("x")
        app.click_cell(1, 1)
        app.wait_for_answer("1 safe cell")
        app.press("Right", "Right")
        app.wait_for_cursor("Row 1, column 3: covered, certainly safe")
        app.press("0", "Left", "Return")
        app.find("The 0 touches too many flags", "label")
        app.press("ctrl+z")

        app.click("Design")
        app.click("Mines in All")
        app.find("Impossible", "label")
        box = app.box(app.find("Mine Total", "spin button"))
        app.click((box.x + 10, box.y + 10))
        app.press("Up", "Up")
        app.find("Exactly one safe cell")
        self.wait_for_saved(app, {"kind": "position", "mines": 2, "rows": ["F1HHH"]})

        app.action("win.try-it")
        app.find("Which cell is safe?")
        app.wait_until_still()
        app.click_cell(1, 5)
        app.find("That would be a guess: 50% chance of a mine. Try another.")
        app.press("Left", "Left", "Return")
        app.find("It is the only one.")
        app.press("space")
        app.find("Why it is safe")

    def test_a_game_becomes_a_puzzle(self):
        app = self.start_on("mines", ["...*.", ".....", "*...."])
        self.assertFalse(app.is_enabled("win.take-scene"))
        app.action("win.play-game")
        app.wait_until_still()
        app.click_cell(1, 1)
        app.wait_for_cursor("Row 1, column 1: empty")
        app.press("shift+p")
        app.wait_for_answer("6 safe cells")
        self.wait_for_saved(
            app, {"kind": "position", "mines": 2, "rows": ["001HH", "111HH", "HHHHH"]}
        )
        app.click("Design")
        app.find("More than one answer")
        app.click("One Answer")
        app.wait_for_answer("1 safe cell")
        app.press("ctrl+z")
        app.wait_for_answer("6 safe cells")
