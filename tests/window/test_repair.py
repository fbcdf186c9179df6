"""Repairing a Minesweeper board from the Design page."""

from harness import WindowTest, wait_for


class Repair(WindowTest):
    def test_reaching_a_3bv_by_keyboard(self):
        app = self.start_on("mines", ["*..", "...", "..."])
        app.click("Design")
        app.click("Reach a 3BV")
        app.find("3BV to Reach", "spin button")
        app.press("8", "Return")
        app.find("Move 1 mine")
        app.press("n")
        wait_for(
            lambda: app.board.children[0].description == "this mine comes from row 1, column 1",
            "the move to be spoken",
        )
        app.press("Return")
        app.wait_for_answer("8 clicks")
        app.press("ctrl+z")
        app.wait_for_answer("1 click")
