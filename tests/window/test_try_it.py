"""Trying the judge's problem, playing Minesweeper, and answering the quiz on a chain."""

import re

from harness import RIGHT, WindowTest, wait_for
from samples import EIGHT_CLICKS, THREE_CHAINS, TWO_CLICKS, judge_input


class TryIt(WindowTest):
    def test_the_judges_problem(self):
        app = self.start(self.write("cases.txt", judge_input(TWO_CLICKS, EIGHT_CLICKS)))
        app.wait_for_answer("2 clicks")
        app.press("t")
        app.find("Clicks: 0 · Minimum: 2")
        app.find("The mines are in view. Open every safe cell in the fewest clicks.")
        app.wait_until_still()
        self.assertEqual((app.answer(), app.position()), (None, None))
        self.assertFalse(list(app.matches(re.compile("Answer: .*"))))
        self.assertFalse(app.is_enabled("win.mirror"))

        app.press("Right", "Return", "Right")
        app.find(re.compile("Wasted: row 1, column 1 has no mine around it.*"))
        app.wait_for_cursor("Row 1, column 3: mine")
        app.press("Return")
        app.find("That is a mine. Choose a safe cell.")
        app.find("Clicks: 1 · Minimum: 2 · Wasted: 1")

        app.click(app.find("Start Again", "button"))
        app.wait_until_still()
        app.click_cell(1, 1, button=RIGHT)
        app.click_cell(1, 1)
        app.click_cell(3, 3)
        app.find("Cleared in the fewest clicks!")

        app.click(app.find("Next Puzzle", "button"))
        app.find("Clicks: 0 · Minimum: 8")
        app.press("ctrl+Page_Up")
        app.find("Clicks: 0 · Minimum: 2")
        app.press("Escape")
        app.wait_for_step(0, 2)
        self.assertTrue(app.is_enabled("win.mirror"))
        self.assertFalse(app.is_enabled("win.undo"))
        app.quit()

    def test_the_game(self):
        app = self.start_on("mines", TWO_CLICKS)
        app.press("shift+t")
        app.find("Clicks: 0 · Minimum: 2, even with chords · Mines: 4")
        app.find("Open every safe cell without hitting a mine.")
        self.assertFalse(list(app.matches("Next Puzzle", "button")))

        app.press("Right", "Return", "Right")
        app.find("Safe. The number counts the mines around the cell.")
        app.wait_for_cursor("Row 1, column 3: covered")
        app.press("Return")
        app.find(re.compile("That was a mine.*"))
        app.press("ctrl+z", "f")
        app.wait_for_cursor("Row 1, column 3: flagged")
        app.wait_until_still()
        app.click_cell(2, 3, button=RIGHT)
        app.click_cell(1, 2)
        app.find("The chord uncovered 3 cells.")
        app.click_cell(3, 3)
        app.find("Cleared! With the mines in view, it takes 2 clicks.")

    def test_a_click_where_the_panels_divider_was(self):
        app = self.start_on("mines", ["." * 30] * 10)
        app.wait_until_still()
        box = app.box(app.board)
        app.press("t")
        app.find("Clicks: 0 · Minimum: 1")
        app.wait_until_still()
        app.click((box.x + box.width + 2, app.cell(5, 1)[1]))
        app.find("Cleared in the fewest clicks!")

    def test_puyo(self):
        app = self.start_on("puyo", THREE_CHAINS)
        app.press("t")
        app.find("How many chains?")
        app.press("3", "Return")
        app.find("Chain 1")
        app.wait_until_still()
        app.click_cell(12, 1)
        app.click(app.find("Check", "button"))
        app.find("Right: 4 red. Mark what pops next, if anything.")
        app.press("F5")
        app.wait_until_still()
        app.press("Page_Down")
        app.find("You missed some. What pops is outlined: 4 yellow.")
        app.press("End")
        app.find("Your guess of 3 was right. You got 1 of 2 questions right.")

        app.press("F5", "Home")
        wait_for(lambda: app.is_enabled("win.mode-proceed"), "the first question")
        app.wait_until_still()
        app.click(app.find("Chains"))
        app.press("ctrl+a", "2", "Return")
        app.find("Chain 1")
        app.press("End")
        app.find("Your guess was 2.")
        app.click(app.find("Back to the Drawing", "button"))
        app.wait_for_answer("3 chains")
        self.assertFalse(app.is_enabled("win.undo"))
