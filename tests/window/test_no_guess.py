"""The no-guess verdict in the Design page, its start, its deductions and its overlay."""

import json
import time

from harness import WindowTest, wait_for, wait_until_equal


def spoken(app):
    return app.board.children[0].description


class NoGuess(WindowTest):
    def wait_for_saved_start(self, app, start):
        app.press("ctrl+s")
        wait_until_equal(
            lambda: json.loads(self.puzzle_file.read_text())["puzzles"][0].get("start"), start
        )

    def test_editing_a_guess_away(self):
        app = self.start_on("mines", ["*.....*", "*......"])
        app.click("Design")
        app.find("Needs a guess")
        app.find("Find", "button").activate()
        app.find("Every start needs a guess.")

        app.find("Where It Stops", "button").activate()
        app.wait_for_step(4, 4)
        app.find("Logic stops: no covered cell is sure to be safe", "label")
        app.click("Design")
        app.find("Deductions", "button").activate()
        app.wait_for_step(1, 4)
        app.find("Back to the Drawing’s Steps", "button").activate()
        app.wait_for_step(0, 2)
        app.click("Design")

        app.action("win.overlay", "'guesses'")
        app.find("Logic stops at the question marks.")
        app.press("Down", *["Right"] * 6)
        wait_until_equal(lambda: spoken(app), "needs a guess")
        app.action("win.try-it")
        wait_until_equal(lambda: spoken(app), "Covered")
        app.action("win.mode-leave")
        wait_until_equal(lambda: spoken(app), "needs a guess")
        app.press("Return")
        app.find("From row 1, column 3, logic opens every safe cell.")
        wait_for(lambda: spoken(app) != "needs a guess", "the mark to go")
        app.find("Keep", "button").activate()
        app.find("Find", "button")
        self.wait_for_saved_start(app, [0, 2])

    def test_choosing_a_start(self):
        app = self.start_on("mines", ["..*.*"])
        app.click("Design")
        app.find("From row 1, column 4, logic opens every safe cell.")

        app.find("Pick Start", "button").activate()
        app.find("Where does the player start?")
        app.wait_until_still()
        app.click(app.cell(1, 3))
        app.find("That is a mine. Choose a safe cell.")
        app.click(app.cell(1, 1))
        app.find("From row 1, column 1, 1 safe cell stays covered.")
        self.wait_for_saved_start(app, [0, 0])
        self.assert_drawing(app, ["..*.*"])

        app.press("Return")
        app.find("The start lies on a mine")
        app.press("ctrl+z")
        app.find("Needs a guess")
        app.find("Find", "button").activate()
        app.find("From row 1, column 4, logic opens every safe cell.")
        self.wait_for_saved_start(app, [0, 3])

        app.find("Pick Start", "button").activate()
        app.find("Where does the player start?")
        app.press("Right", "Return")
        app.find("From row 1, column 2, 2 safe cells stay covered.")
        app.find("Remove the Start", "button").activate()
        app.find("Keep", "button")
        app.press("ctrl+z")
        app.find("From row 1, column 2, 2 safe cells stay covered.")

    def test_the_board_zooms_in_on_where_logic_stops(self):
        ends = ["..."] * 117 + [".**", "...", "*.*"]
        app = self.start_on("mines", [end.rjust(120, ".") for end in ends])
        app.click("Design")
        app.find("Needs a guess")
        cursor = app.board.children[0]
        self.assertLess(cursor.box.width, 10)
        app.find("Where It Stops", "button").activate()
        wait_until_equal(lambda: cursor.box.width, 24)
        wait_for(lambda: cursor.box.y < -1000, "the view to go to the far corner")

    def test_a_late_click_after_the_puzzle_is_gone(self):
        app = self.start_on("mines", ["*.....*", "*......"])
        app.click("Design")
        app.find("Pick Start", "button").activate()
        app.action("win.delete-puzzle")
        time.sleep(0.5)  # GTK clicks an activated button 250 ms later; nothing shows that it has.
        app.action("win.undo")
        app.find("Needs a guess")
