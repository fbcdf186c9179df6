"""The side panel's size, and what stays put in it."""

from harness import WindowTest, wait_for, wait_until_equal
from samples import THREE_CHAINS, TWO_CLICKS


class Panel(WindowTest):
    @staticmethod
    def panel_left(app):
        app.wait_until_still()
        return app.box(app.find("Steps", "list")).x

    def test_it_takes_the_room_that_the_board_leaves(self):
        app = self.start_on("puyo", THREE_CHAINS)
        beside_a_field = self.panel_left(app)
        app.action("win.add-board", "'expert'")
        app.wait_for_answer("1 click")
        self.assertGreater(self.panel_left(app), beside_a_field + 50)

    def test_a_dragged_divider_stays(self):
        app = self.start_on("puyo", THREE_CHAINS)
        left = self.panel_left(app)
        y = app.box(app.board).centre[1]
        self.desktop.drag((left - 1, y), (left + 40, y), (left + 79, y))
        wait_for(lambda: self.panel_left(app) > left + 30, "the divider to move")
        dragged = self.panel_left(app)
        app.action("win.add-board", "'expert'")
        app.wait_for_answer("1 click")
        self.assertAlmostEqual(self.panel_left(app), dragged, delta=2)

    def test_its_width_comes_back_with_the_windows(self):
        app = self.start_on("puyo", THREE_CHAINS)
        app.resize(1000, 700)
        left = self.panel_left(app)
        app.resize(1380, 900)
        app.resize(1000, 700)
        self.assertEqual(self.panel_left(app), left)

    def test_a_drawing_key_takes_the_focus_to_the_board(self):
        app = self.start_on("mines", TWO_CLICKS)
        app.press("F8", "l", "Right")
        app.wait_for_cursor("Row 1, column 2")

    def test_a_warning_moves_no_control(self):
        app = self.start_on("puyo", THREE_CHAINS)

        def places():
            app.wait_until_still()
            return [app.box(app.find(name)) for name in ("Design", "Showing", "Try It")]

        before = places()
        app.click_cell(1, 1)
        app.find("Settle")
        self.assertEqual(places(), before)

    def test_the_keys_work_again_after_a_click_and_after_a_menu(self):
        app = self.start_on("mines", TWO_CLICKS)
        app.click("Design")
        app.press("Right")
        app.wait_for_cursor("Row 1, column 2")
        app.click(app.find("Playback Speed", "button"))
        app.choose_item("Twice as Fast")
        app.find("2×", "label")
        wait_until_equal(lambda: list(app.matches("Half Speed")), [])
        app.press("Down")
        app.wait_for_cursor("Row 2, column 2")
