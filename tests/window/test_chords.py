"""The fewest clicks with chords in the Design page, and playing against them."""

import re

from harness import RIGHT, WindowTest

RING = ["...", ".*.", "..."]


class Chords(WindowTest):
    def test_watching_editing_and_playing(self):
        app = self.start_on("mines", RING)
        app.click("Design")
        app.find("5 clicks with chords")
        app.find("ZiNi 5\nEfficiency 160%")
        app.wait_until_still()
        app.click(app.find("Show Clicks", "button"))
        app.wait_for_step(0, 5)
        app.press("End")
        app.wait_for_step(5, 5)

        app.click("Design")
        app.click(app.cell(2, 2))
        app.find("1 click with chords")
        app.wait_for_step(0, 1)
        app.press("ctrl+z")
        app.find("5 clicks with chords")
        app.wait_for_step(0, 8)

        app.click(app.find("Play Game", "button"))
        app.find("Clicks: 0 · Minimum: 8, or 5 with chords · Mines: 1")
        app.wait_until_still()
        app.click_cell(2, 2, button=RIGHT)
        for row, column in (1, 2), (1, 2), (2, 1), (2, 3):
            app.click_cell(row, column)
        app.find(re.compile(r"Cleared! Chords took you 3 clicks .* No way is shorter\."))
        app.press("Escape")
        app.find("5 clicks with chords")
        self.assertFalse(app.is_enabled("win.undo"))
        self.assert_drawing(app, RING)

    def test_the_chooser_offers_chords_and_deductions(self):
        app = self.start_on("mines", RING)
        app.choose_steps("Clicks with chords")
        app.wait_for_step(0, 5)
        app.choose_steps("Deductions")
        app.find("1 mine is hidden")
