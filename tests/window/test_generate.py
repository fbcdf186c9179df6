"""The Generate dialog."""

import json
import re

from harness import WindowTest, wait_for, wait_until_equal
from harness.accessible import State
from samples import THREE_CHAINS


class Generating(WindowTest):
    def fill(self, app, numbers):
        dialog = app.dialog()
        for title, number in numbers.items():
            app.find(title, "spin button", dialog).set_text(str(number))
        return dialog

    def wait_for_button(self, app, enabled):
        button = app.find("Generate", "button", app.dialog())
        wait_until_equal(lambda: button.has(State.SENSITIVE), enabled)

    def wait_for_titles(self, app, titles):
        def saved():
            return json.loads(self.puzzle_file.read_text())["puzzles"]

        app.press("ctrl+s")
        wait_until_equal(lambda: [puzzle.get("title") for puzzle in saved()], titles)
        return saved()

    def test_a_batch_is_one_edit(self):
        app = self.start_on("puyo", THREE_CHAINS)
        app.action("win.generate")
        dialog = self.fill(app, {"Chains": 20})
        app.find(re.compile(".*at most 19.*"), "label", dialog)
        self.wait_for_button(app, False)
        self.fill(app, {"Chains": 7, "How Many": 2, "Seed": 42})
        self.wait_for_button(app, True)
        app.press("Return")
        app.wait_for_answer("7 chains")
        app.wait_for_focus()
        self.wait_for_titles(app, [None, "Chain 42-1", "Chain 42-2"])
        self.assertTrue(app.is_enabled("win.next-puzzle"))
        app.press("ctrl+z")
        app.wait_for_answer("3 chains")
        self.assertFalse(app.is_enabled("win.undo"))

        app.action("win.generate")
        app.find(re.compile(".* a 7-chain .*", re.DOTALL), "label", app.dialog())
        self.fill(app, {"Chains": 3, "Pairs": 2, "How Many": 1, "Seed": 7})
        self.wait_for_button(app, True)
        app.press("alt+g")
        wait_for(lambda: app.is_enabled("win.undo"), "the puzzle to be added")
        app.wait_for_focus()
        nazo = self.wait_for_titles(app, [None, "Nazo 7"])[1]
        self.assertEqual(nazo["goal"], {"kind": "chain", "n": 3, "op": "=="})
        self.assertEqual(len(nazo["pairs"]), 2)

    def test_mines_boards_of_the_present_size(self):
        app = self.start_on("mines", ["." * 8] * 6)
        app.action("win.generate")
        dialog = self.fill(app, {"Mines": 49})
        app.find(re.compile(".*at most 48 mines.*"), "label", dialog)
        self.wait_for_button(app, False)
        for title in "No Guessing", "Limit the Clicks (3BV)":
            app.find(title, "switch", dialog).activate()
        self.fill(app, {"Mines": 7, "At Least": 9, "At Most": 9, "How Many": 2, "Seed": 42})
        app.find("Each board takes exactly 9 clicks.\nLogic alone clears it from its start.")
        app.press("alt+g")
        app.wait_for_answer("9 clicks")
        app.wait_for_focus()
        for board in self.wait_for_titles(app, [None, "Board 42-1", "Board 42-2"])[1:]:
            self.assertEqual([len(row) for row in board["rows"]], [8] * 6)
            self.assertEqual("".join(board["rows"]).count("*"), 7)
            self.assertIn("start", board)
        app.quit()

    def test_the_range_of_clicks_starts_as_one_that_suits_the_size(self):
        app = self.start_on("mines", ["." * 30] * 16)
        app.action("win.generate")
        app.find("Limit the Clicks (3BV)", "switch", app.dialog()).activate()
        app.find("Each board takes from 150 to 200 clicks.\nIt may need a guess.")

    def test_cancel_and_quit_during_a_search(self):
        app = self.start_on("puyo", THREE_CHAINS)
        app.action("win.generate")
        dialog = self.fill(app, {"Chains": 19, "Pairs": 8, "How Many": 30000})
        self.wait_for_button(app, True)
        app.press("Return")
        app.find("Generating…", "progress bar", dialog)
        self.wait_for_button(app, False)
        list(app.matches("Cancel", "button", dialog))[-1].activate()
        self.wait_for_button(app, True)
        self.assertFalse(app.is_enabled("win.undo"))

        app.press("Return")
        self.wait_for_button(app, False)
        app.action("app.quit")
        app.wait_for_exit()
