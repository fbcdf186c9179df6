"""Changes to a whole board, from the Edit menu and its keys."""

import json

from harness import WindowTest, wait_for, wait_until_equal
from harness.accessible import State
from samples import THREE_CHAINS, blank


class Reshaping(WindowTest):
    def saved_puzzle(self):
        return json.loads(self.puzzle_file.read_text())["puzzles"][0]

    def ask(self, app, *keys):
        app.press(*keys)
        return app.dialog()

    def finish(self, app, key):
        app.press(key)
        app.wait_for_focus()

    def wait_until_refused(self, app, verb):
        button = app.find(verb, "button", app.dialog())
        wait_for(lambda: not button.has(State.SENSITIVE), f"{verb} to be disabled")

    def open_from_menu(self, app, label, key):
        app.press("alt+e")
        app.find(label)
        return self.ask(app, key)

    def test_mirror_a_chain_and_swap_two_colours(self):
        mirrored = [row[::-1] for row in THREE_CHAINS]
        swapped = [row.translate(str.maketrans("RY", "YR")) for row in mirrored]
        app = self.start_on("puyo", THREE_CHAINS)
        self.assertFalse(app.is_enabled("win.flip"))
        app.click("Edit")
        app.find("Mirror Left to Right").activate()
        self.assert_drawing(app, mirrored)

        dialog = self.open_from_menu(app, "Swap Colours…", "s")
        # Arrows go by where the swatches lie, so these must have been laid out.
        green = app.find("Green", "radio", dialog)
        wait_for(lambda: green.box.width > 0, "the swatches to get their size")
        app.press("Right")
        app.find("Choose two different colours.", "label", dialog)
        self.wait_until_refused(app, "Swap")
        app.press("Left", "Tab", "Right", "Right")
        self.finish(app, "Return")
        self.assert_drawing(app, swapped)
        app.wait_for_answer("3 chains")
        for rows in mirrored, THREE_CHAINS:
            app.press("ctrl+z")
            self.assert_drawing(app, rows)

    def test_keys_move_the_mines(self):
        app = self.start_on("mines", ["**.", "..."])
        self.assertFalse(app.is_enabled("win.swap-colors"))
        for key, rows in [
            ("shift+h", [".**", "..."]),
            ("shift+v", ["...", ".**"]),
            ("alt+Right", ["...", "*.*"]),
            ("alt+Left", ["...", ".**"]),
            ("shift+r", ["..", "*.", "*."]),
            ("shift+l", ["...", ".**"]),
        ]:
            app.press(key)
            self.assert_drawing(app, rows)
        app.action("win.clear")
        self.assert_drawing(app, blank(rows))

        self.open_from_menu(app, "Random Fill…", "n")
        self.desktop.type("100")
        self.finish(app, "Return")
        self.assert_drawing(app, ["***", "***"])
        app.quit()

    def test_only_the_selection_changes(self):
        app = self.start_on("puyo", ["R.G", "GRR"])
        app.press("shift+Right", "shift+Down", "shift+v")
        self.assert_drawing(app, ["GRG", "R.R"])
        app.action("win.swap-colors")
        app.find("Only the selection changes.", "label", app.dialog())
        app.respond("Swap")
        app.wait_for_focus()
        self.assert_drawing(app, ["RGG", "G.R"])
        app.press("ctrl+z")
        self.assert_drawing(app, ["GRG", "R.R"])

    def test_resizing_warns_and_can_be_cancelled(self):
        app = self.start_on("mines", ["*.*", "..*"])
        dialog = self.ask(app, "ctrl+r")
        self.desktop.type("2")
        app.find("2 mines will be cut off.", "label", dialog)
        app.find("Rows", "spin button", dialog).set_text("4097")
        self.wait_until_refused(app, "Resize")
        self.finish(app, "Escape")
        self.assertFalse(app.is_enabled("win.undo"))

        dialog = self.ask(app, "ctrl+r")
        self.desktop.type("2\t3\t")
        app.press("space")
        app.find("Both Sides")
        app.press("Home", "Return")
        app.find("1 mine will be cut off.", "label", dialog)
        app.respond("Resize")
        app.wait_for_focus()
        self.assert_drawing(app, [".*", ".*", ".."])

    def test_a_dialog_in_the_middle_of_a_stroke_keeps_it(self):
        app = self.start_on("mines", ["...", "..."])
        app.drag_cells((1, 1), (1, 2), release=False)
        self.ask(app, "ctrl+r")
        self.desktop.xdotool("mouseup", 1)
        self.finish(app, "Escape")
        self.assert_drawing(app, ["**.", "..."])

    def test_rules_change_the_answer(self):
        app = self.start_on("puyo", ["RRR"])
        app.wait_for_answer("0 chains")
        dialog = self.open_from_menu(app, "Field Rules…", "u")
        app.find("Hidden Rows", "spin button", dialog).set_text("1")
        app.find("A field needs a row that is not hidden", "label", dialog)
        self.wait_until_refused(app, "Apply")
        app.press("space")
        app.find("Tsu (6 × 13)")
        app.press("Home", "Down", "Return")
        app.find("6 × 13", "label", dialog)
        app.find("Puyos to Pop", "spin button", dialog).set_text("3")
        app.respond("Apply")
        app.wait_for_focus()
        app.wait_for_answer("1 chain")
        self.assert_drawing(app, ["......"] * 12 + ["RRR..."])
        wait_until_equal(
            lambda: self.saved_puzzle()["rules"], {"pop": 3, "hidden_rows": 1, "fall_first": True}
        )
