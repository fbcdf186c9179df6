"""Zooming, panning, rulers, and what the window tells of the cell under the pointer."""

import re

from harness import MIDDLE, ROOT, WindowTest, wait_for, wait_until_equal

WHEEL_UP = 4
POSITION = re.compile(r"Row \d+, column \d+")
REGION = re.compile(r"(Opening|Group) of .*")


def readout(app):
    """The labels that lie over the board."""
    board = app.board.box
    return [
        name for widget, role, name, _ in app.frame.walk()
        if role == "label" and (REGION.fullmatch(name) or POSITION.fullmatch(name))
        and board.x <= widget.box.x < board.x + board.width
    ]


def cursor(app):
    return app.board.children[0]


def description(widget):
    return widget.call(
        "org.freedesktop.DBus.Properties.Get", "ss", "org.a11y.atspi.Accessible", "Description"
    )


class View(WindowTest):
    def hover(self, app, row, column):
        self.desktop.xdotool("mousemove", *app.cell(row, column))

    def test_the_readout_follows_pointer_keys_and_numbering(self):
        app = self.start_on("puyo", ["....", "RR.G", "RBBG"])
        self.hover(app, 3, 1)
        wait_until_equal(lambda: readout(app), ["Group of 3 puyos", "Row 3, column 1"])
        app.action("win.numbering", "'zero'")
        wait_until_equal(lambda: readout(app), ["Group of 3 puyos", "Row 2, column 0"])
        app.action("win.numbering", "'bottom'")
        wait_until_equal(lambda: readout(app), ["Group of 3 puyos", "Row 1, column 1"])

        app.press("Right")
        wait_until_equal(lambda: readout(app), ["Row 3, column 2"])
        app.wait_for_cursor("Row 1, column 2: empty")
        app.press("Down", "Down", "Right", "1")
        wait_until_equal(lambda: readout(app), ["Group of 2 puyos", "Row 1, column 3"])
        app.press("Return")
        wait_until_equal(lambda: readout(app), ["Group of 1 puyo", "Row 1, column 3"])

    def test_every_text_follows_the_numbering(self):
        app = self.start_on("mines", ["...", "...", "*.."])
        steps = app.find("Steps", "list")
        app.find(re.compile(".*Row 1, column 1.*"), within=steps)
        app.action("win.numbering", "'bottom'")
        app.find(re.compile(".*Row 3, column 1.*"), within=steps)
        app.wait_for_cursor("Row 1, column 1: empty")

        app.click("Design")
        app.action("win.overlay", "'heat-map'")
        app.find("From row 3, column 1, logic opens every safe cell.")
        app.find(re.compile("Row 2, column 2: a mine here adds.*"))
        app.action("win.numbering", "'zero'")
        app.find("From row 0, column 0, logic opens every safe cell.")
        app.find(re.compile("Row 1, column 1: a mine here adds.*"))

    def test_zoom_pan_and_fit(self):
        app = self.start_on("mines", ["*" + "." * 59] + ["." * 60] * 59)
        app.click_cell(25, 35)
        app.press("ctrl+z")
        fitted = cursor(app).box
        point = app.cell(25, 35)

        self.desktop.xdotool("keydown", "ctrl", "click", "--repeat", 6, WHEEL_UP, "keyup", "ctrl")
        wait_for(lambda: cursor(app).box.width > 3.5 * fitted.width, "the cells to grow")
        app.wait_until_still()
        wait_until_equal(lambda: readout(app), ["Opening of 3599 cells", "Row 25, column 35"])

        x, y = app.cell(25, 35)
        self.desktop.drag(point, (point[0] - 70, point[1] + 50), button=MIDDLE)
        wait_until_equal(lambda: app.cell(25, 35), (x - 70, y + 50))
        app.press("ctrl+0")
        wait_until_equal(lambda: cursor(app).box, fitted)

        with_rulers = app.picture(app.board)
        app.action("win.show-rulers")
        wait_for(lambda: app.picture(app.board) != with_rulers, "the rulers to go")

    def test_a_long_pan_with_the_readout_changing(self):
        """The board, its scrollbars and the read-out all ask for layout in the same frames."""
        app = self.start_on("mines", ["*." * 300] * 600)
        x, y = app.box(app.board).centre
        self.desktop.xdotool("mousemove", x, y)
        app.press(*["ctrl+plus"] * 4)
        app.wait_until_still()
        self.desktop.click((x, y))
        wait_for(lambda: not app.cursor().startswith("Row 1,"), "the cursor to follow")
        app.wait_until_still()
        before = cursor(app).box
        steps = [word for i in range(1, 41) for word in ("mousemove", x + 5 * i, y, "sleep", 0.02)]
        self.desktop.xdotool("mousedown", MIDDLE, *steps, "mouseup", MIDDLE)
        wait_until_equal(lambda: cursor(app).box.x, before.x + 200)

    def test_scrollbars_come_and_go_in_the_frame_of_a_step(self):
        app = self.start_on("mines", ["*." * 30] * 60)
        app.wait_until_still()
        fitted = cursor(app).box.width
        for zoom in ["ctrl+plus", "ctrl+0"] * 2:
            with app.paused():
                app.press(zoom, "Page_Down")
            wait_until_equal(lambda: cursor(app).box.width == fitted, zoom == "ctrl+0")
            app.assert_healthy()

    def test_the_wheel_turns_over_steps_that_have_just_gone(self):
        app = self.start_on("mines", ["*." * 20] * 40)
        app.action("win.add-board", "'beginner'")
        app.action("win.previous-puzzle")
        app.wait_for_answer("800 clicks")
        app.press("End")
        app.wait_until_still()
        self.desktop.xdotool("mousemove", *app.box(app.find("Steps", "list")).centre)
        with app.paused():
            self.desktop.xdotool("key", "ctrl+Page_Down", "click", WHEEL_UP, "key", "b")
        app.wait_for_answer("1 click")

    def test_every_key_has_its_action(self):
        app = self.start_on("mines", ["..."])
        actions = set(re.findall(r'"(win\.[a-z-]+)', (ROOT / "src/ui/keys.c").read_text()))
        self.assertGreater(len(actions), 40)
        for action in actions:
            with self.subTest(action):
                self.assertIsInstance(app.is_enabled(action), bool)

    def test_a_screen_reader_hears_the_numbers_at_double_scale(self):
        app = self.start_on(
            "mines", ["*.*", "...", "..."], GDK_SCALE="2", ADW_DEBUG_HIGH_CONTRAST="1"
        )
        app.press("Right")
        app.wait_for_cursor("Row 1, column 2: empty")
        wait_until_equal(lambda: description(cursor(app)), "2 mines around")
        app.press("Page_Down")
        wait_until_equal(lambda: description(cursor(app)), "Covered")
