"""What one more puyo would do, the order of pops, and the score in the Design page."""

import re

from harness import WindowTest, wait_for, wait_until_equal

# One red short of a chain of three.
FIELD = ["......", ".Y....", ".YG...", ".RYG..", "RRYGG."]


def spoken(app):
    return app.board.children[0].description


class Hints(WindowTest):
    def test_following_a_hint_to_its_score(self):
        app = self.start_on("puyo", FIELD)
        app.click("Design")
        app.find("Puyos left")
        plain = app.picture(app.board)

        app.action("win.overlay", "'what-if'")
        app.find(re.compile(r"Column 1: red makes 3 chains"))
        wait_for(lambda: app.picture(app.board) != plain, "the hint to be drawn")
        app.press("Down", "Down", "Down")
        wait_until_equal(lambda: spoken(app), "red makes 3 chains")

        app.press("1", "Return")
        app.wait_for_answer("3 chains")
        app.find("No single puyo makes the chain longer.")
        app.find("Garbage tray: 2 big, 2 small")
        app.find("Chain 1: 10 × 4 × (0 + 0 + 0 → 1) = 40")
        app.find("Chain 3: 10 × 4 × (16 + 0 + 0) = 640")

        app.action("win.next-step")
        app.action("win.next-step")
        app.find("5 garbage puyos sent up to chain 2")
        app.find("Garbage tray: 5 small")

        app.find("Pop Order", "button").activate()
        app.wait_for_step(0, 3)
        app.find("12 puyos pop.")
        wait_until_equal(lambda: spoken(app), "pops in chain 1")
