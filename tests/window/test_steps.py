"""Stepping through a solution."""

from harness import WindowTest
from samples import EIGHT_CLICKS, THREE_CHAINS


class Stepping(WindowTest):
    def start_on_the_chain(self):
        app = self.start_on("puyo", THREE_CHAINS)
        app.wait_for_step(0, 3)
        return app

    def test_keys(self):
        app = self.start_on_the_chain()
        moves = {"Page_Down": 1, "period": 2, "comma": 1, "End": 3, "Page_Up": 2, "Home": 0}
        for key, step in moves.items():
            app.press(key)
            app.wait_for_step(step, 3)

    def test_buttons(self):
        app = self.start_on_the_chain()
        moves = {"Next Step": 1, "Last Step": 3, "Previous Step": 2, "First Step": 0}
        for button, step in moves.items():
            app.click(app.find(button, "button"))
            app.wait_for_step(step, 3)

    def test_the_list(self):
        app = self.start_on_the_chain()
        app.click(app.find("4 yellow", within=app.find("Steps", "list")))
        app.wait_for_step(2, 3)

    def test_the_slider(self):
        app = self.start_on_the_chain()
        slider = app.box(app.find(role="slider"))
        app.click((slider.x + slider.width * 2 // 3, slider.centre[1]))
        app.wait_for_step(2, 3)

    def test_play_runs_to_the_end(self):
        app = self.start_on_the_chain()
        app.press("space")
        app.wait_for_step(3, 3)

    def test_a_step_is_shown_on_the_board(self):
        app = self.start_on_the_chain()
        app.wait_until_still()
        drawing = app.picture(app.board)
        app.press("End")
        app.wait_for_step(3, 3)
        app.wait_until_still()
        self.assertNotEqual(app.picture(app.board), drawing)

    def test_openings_are_listed_before_single_cells(self):
        app = self.start_on("mines", EIGHT_CLICKS)
        app.wait_for_step(0, 8)
        steps = app.find("Steps", "list")
        headings = ("Blank cells open areas", "The rest take a click each")
        tops = [app.box(app.find(name, within=steps)).y for name in headings]
        self.assertLess(*tops)


class Editing(WindowTest):
    def test_a_click_on_a_later_step_paints_a_mine(self):
        app = self.start_on("mines", ["..*", "..*", "**."])
        app.press("End")
        app.wait_for_step(2, 2)
        app.click_cell(3, 3)
        app.wait_for_step(0, 1)
        self.assert_drawing(app, ["..*", "..*", "***"])

    def test_a_click_on_a_later_step_only_returns_to_the_field(self):
        app = self.start_on("puyo", THREE_CHAINS)
        app.press("End")
        app.wait_for_step(3, 3)
        app.click(app.cell(12, 6))
        app.wait_for_step(0, 3)
        app.click_cell(11, 5)
        self.assert_drawing(app, [*THREE_CHAINS[:10], "RRYGR.", "RRYGG."])

    def test_floating_puyos_can_be_settled(self):
        app = self.start_on("puyo", ["R.", "..", "R.", "R.", "R."])
        app.wait_for_answer("0 chains")
        settle = app.find("Settle", "button")
        app.wait_until_still()
        app.click(settle)
        app.wait_for_answer("1 chain")
        self.assert_drawing(app, ["..", "R.", "R.", "R.", "R."])
        app.press("ctrl+z")
        app.wait_for_answer("0 chains")
