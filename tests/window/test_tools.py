"""Each tool with the pointer and the keyboard, the selection and the clipboard."""

import json
import subprocess

from harness import RIGHT, WindowTest, wait_until_equal


class Tools(WindowTest):
    def test_lines_rectangles_fill_and_symmetry(self):
        app = self.start_on("mines", ["....."] * 4)
        app.click("Line (L)")
        app.drag_cells((1, 1), (1, 5), (4, 4))
        self.assert_drawing(app, ["*....", ".*...", "..*..", "...*."])
        app.click("Fill (F)")
        app.click_cell(4, 1)
        self.assert_drawing(app, ["*....", "**...", "***..", "****."])
        app.click("Rectangle (R)")
        app.drag_cells((4, 1), (2, 2), button=RIGHT)
        self.assert_drawing(app, ["*....", ".....", "..*..", "..**."])
        app.press("ctrl+z", "ctrl+z", "ctrl+z", "b")
        app.action("win.symmetry", "1")
        app.click_cell(1, 1)
        self.desktop.xdotool("keydown", "shift")
        app.click_cell(3, 1)
        self.desktop.xdotool("keyup", "shift")
        self.assert_drawing(app, ["*...*"] * 3 + ["....."])

        # A second button cancels the gesture, and with it the stroke.
        app.drag_cells((1, 2), (4, 2), release=False)
        self.desktop.xdotool("click", RIGHT)
        self.desktop.release()
        app.press("r", "Return", "Right", "Return")
        self.assert_drawing(app, ["*...*"] * 3 + [".***."])

    def test_the_picker_columns_eraser_and_gravity(self):
        app = self.start_on("puyo", ["...", "G..", "BY."])
        app.resize(800, 600)
        self.assertLessEqual(app.find("Select (S)").box.x - app.find("Brush (B)").box.x, 245)
        app.click("Pick Colour (P)")
        app.click_cell(3, 2)
        app.click("Insert Into Column (I)")
        app.click_cell(3, 1)
        self.assert_drawing(app, ["G..", "B..", "YY."])
        app.click("Remove From Column (O)")
        app.click_cell(2, 1)
        self.assert_drawing(app, ["...", "G..", "YY."])
        app.click("Gravity (Shift+G)")
        app.press("1")
        app.click_cell(1, 3)
        app.press("e")
        app.click_cell(3, 1)
        self.assert_drawing(app, ["...", "...", "GYR"])


class Clipboard(WindowTest):
    def clipboard(self, target="UTF8_STRING"):
        command = ["xclip", "-selection", "clipboard", "-target", target, "-out"]
        return subprocess.run(
            command, env=self.desktop.environment, capture_output=True, text=True, timeout=60
        ).stdout

    def offer(self, text, target="UTF8_STRING"):
        path = self.write("offered", text)
        self.desktop.start(["xclip", "-quiet", "-selection", "clipboard", "-target", target, path])
        wait_until_equal(lambda: self.clipboard(target), text)

    def test_a_selection_is_moved_cut_pasted_and_deleted(self):
        app = self.start_on("puyo", ["RG..", "....", "...B"])
        app.click("Select (S)")
        app.drag_cells((1, 1), (1, 2))
        app.drag_cells((1, 1), (2, 2))
        self.assert_drawing(app, ["....", ".RG.", "...B"])
        app.press("ctrl+x")
        wait_until_equal(self.clipboard, "RG\n")
        self.assert_drawing(app, ["....", "....", "...B"])
        app.press("ctrl+v")
        app.drag_cells((2, 2), (3, 1))
        app.press("Return", "ctrl+v", "Up", "Escape")
        self.assert_drawing(app, ["....", "....", "RG.B"])
        app.press("Down", "shift+Right", "ctrl+Up")
        self.assert_drawing(app, ["....", "RG..", "...B"])
        app.press("ctrl+a", "Delete")
        self.assert_drawing(app, ["...."] * 3)

    def test_puzzles_and_pieces_travel_between_programs(self):
        app = self.start_on("mines", ["*..", "..."])
        app.press("ctrl+c")
        wait_until_equal(self.clipboard, "*..\n...\n")
        whole = self.clipboard("application/x-popgrid")
        self.assertEqual(json.loads(whole)["puzzles"][0]["rows"], ["*..", "..."])

        app.press("ctrl+v")
        app.find("Puzzles")
        self.offer("....\nRRRR\n")
        app.press("ctrl+v")
        app.wait_for_answer("1 chain")

        app.press("ctrl+z", "ctrl+z")
        app.wait_for_answer("2 clicks")
        self.offer(whole.replace("*..", "..*"), "application/x-popgrid-piece")
        app.press("ctrl+v")
        app.wait_for_cursor("Row 1, column 1: empty")
        app.press("Return")
        self.assert_drawing(app, ["..*", "..."])

        # Text becomes a puzzle of its own, even where it could float as a piece.
        self.offer("*.*\n")
        app.press("ctrl+v")
        app.find("3 × 1", "label")
