"""New boards."""

from harness import WindowTest


class NewBoards(WindowTest):
    def assert_size(self, app, rows, columns):
        app.press(*["Down"] * rows, *["Right"] * columns)
        app.wait_for_cursor(f"Row {rows}, column {columns}: ")
        app.find(f"{columns} × {rows}", "label")

    def test_each_preset_has_its_size(self):
        app = self.start()
        presets = {
            "beginner": (9, 9, "1 click"),
            "classic": (12, 6, "0 chains"),
            "intermediate": (16, 16, "1 click"),
            "tsu": (13, 6, "0 chains"),
            "expert": (16, 30, "1 click"),
        }
        app.wait_for_answer("11 clicks")
        for preset, (rows, columns, answer) in presets.items():
            app.action("win.add-board", f"'{preset}'")
            app.wait_for_answer(answer)
            self.assert_size(app, rows, columns)

    def test_a_custom_size(self):
        app = self.start()
        app.wait_for_answer("11 clicks")
        app.action("win.add-custom-board")
        dialog = app.dialog()
        app.find("Columns", "spin button", dialog).set_text("5")
        app.find("Rows", "spin button", dialog).set_text("3")
        app.respond("Add")
        app.wait_for_focus()
        app.wait_for_answer("1 click")
        self.assert_size(app, 3, 5)
