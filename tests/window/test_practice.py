"""Practice from a classic field, which is a row lower than the game's, up to a kept puzzle."""

import re

from harness import WindowTest, wait_for

ROWS = ["......"] * 8 + [".Y....", ".YG...", ".RYG..", "RRYGG."]


class Practice(WindowTest):
    def test_play_and_keep(self):
        app = self.start(self.write("stairs.txt", "\n".join(ROWS) + "\n"))
        app.wait_for_answer("0 chains")
        app.press("shift+t")
        app.find("Could fire 3 chains")
        app.press("alt+e", "7", "Return", "Right", "Right", "Right", "Down")
        app.find("Pair 2 · Score: 0")
        app.find("Column 1: red.")
        app.click("Keep as a Puzzle")
        app.find("Make exactly 3 chains.")
        app.find(re.compile("Pair 2: .*red.*"))
        app.press("ctrl+z")
        wait_for(lambda: not app.is_enabled("win.undo"), "the history to be empty")
