"""The manual in its own window."""

import re

from harness import WindowTest, wait_for
from harness.accessible import State
from samples import TWO_CLICKS


class Help(WindowTest):
    def open_help(self):
        app = self.start_on("mines", TWO_CLICKS)
        app.press("F1")
        app.turn_to("Help")
        app.find("Draw a puzzle", "heading")
        return app

    def wait_until_in_view(self, app, heading):
        widget = app.find(heading, "heading")
        wait_for(lambda: 0 < widget.box.y < 200, f"{heading} to be at the top")

    def test_the_keyboard_follows_a_link_to_a_heading_and_goes_back(self):
        app = self.open_help()
        self.assertEqual(list(app.matches("The manual is in English.")), [])
        app.find(re.compile("A Minesweeper board with .*"), "image")
        paragraph = app.find(re.compile(".*comes back after a crash.*"), "label")
        app.press("Tab")
        app.wait_until_still()
        for _ in range(20):
            if paragraph.box.y < app.frame.box.height - 100:
                break
            app.press("Down", "Down", "Down", "Down")
            app.wait_until_still()
        box = app.box(paragraph)
        app.click((box.x + 1, box.y + 4))
        app.press("Tab", "Return")
        self.wait_until_in_view(app, "After a crash")
        self.assertTrue(app.find("After a crash", "heading").has(State.FOCUSED))
        self.assertTrue(app.find("Saving and exporting", "list item").has(State.SELECTED))

        app.press("alt+Left")
        paragraph = app.find(re.compile(".*comes back after a crash.*"), "label")
        wait_for(lambda: app.box(paragraph) == box, "the old place")
        app.press("Escape")
        app.wait_for_titles("puzzle.popgrid")

    def test_a_table_cell_can_be_copied(self):
        app = self.open_help()
        app.click(app.find("The checker", "list item"))
        cell = app.find("boj11559", "label")
        app.wait_until_still()
        app.click(cell)
        app.press("ctrl+a", "ctrl+c")
        wait_for(lambda: self.desktop.clipboard() == b"boj11559", "the cell's text")

    def test_there_is_one_help_window_and_quitting_closes_it(self):
        app = self.open_help()
        app.action("app.help")
        app.press("Down")
        app.find("Teach a lesson", "heading")
        app.wait_for_titles("Help", "puzzle.popgrid")
        app.quit()

    def test_a_start_opens_a_document_beside_help(self):
        app = self.open_help()
        app.turn_to("puzzle.popgrid")
        app.press("ctrl+w")
        app.wait_for_titles("Help")
        app.start_again()
        app.wait_for_titles("Help", "puzzle.popgrid")

    def test_another_language_is_told_that_the_manual_is_english(self):
        app = self.start(LANGUAGE="ko")
        app.press("F1")
        app.find(re.compile(".*영어.*"), "label", app.dialog())
