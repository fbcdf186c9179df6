"""Stepping through the algorithm."""

from harness import WindowTest
from samples import THREE_CHAINS, TWO_CLICKS


class Algorithm(WindowTest):
    def test_the_panel_follows_the_search(self):
        app = self.start_on("mines", TWO_CLICKS)
        app.wait_for_step(0, 2)
        app.choose_steps("Algorithm")
        app.find("Queue: empty", "label")
        app.press("Page_Down")
        app.find("Row 1, column 1 is a covered zero: a click starts an opening", "label")
        app.find("Queue: 1 cell", "label")
        app.find("1, 1", "label")
        app.press("End")
        app.find("Every safe cell is open after 2 clicks", "label")
        app.choose_steps("Clicks")
        app.wait_for_step(2, 2)

    def test_all_the_code_shows_in_a_small_window_in_korean(self):
        app = self.start(self.write("field.txt", "\n".join(THREE_CHAINS)), LANGUAGE="ko")
        app.find("3연쇄", "label")
        app.resize(800, 600)
        app.press("a")
        code = app.find("의사 코드")
        app.wait_until_still()
        last = list(app.matches(None, "label", code))[-1].box
        self.assertLessEqual(last.y + last.height, code.box.y + code.box.height)

    def test_switching_keeps_the_place(self):
        app = self.start_on("puyo", THREE_CHAINS)
        app.wait_for_step(0, 3)
        app.press("Page_Down", "Page_Down")
        app.wait_for_step(2, 3)
        app.press("a")
        app.find("Queue: empty", "label")
        app.press("a")
        app.wait_for_step(2, 3)

    def test_the_algorithm_is_named_beside_the_board_on_every_page(self):
        app = self.start_on("puyo", THREE_CHAINS)
        app.press("a", "alt+2")
        app.find("Algorithm", "label")
        app.click("Back to the Drawing’s Steps")
        app.wait_for_step(0, 3)

    def test_a_jump_ends_the_round(self):
        app = self.start_on("puyo", THREE_CHAINS)
        app.press("a")
        app.find("Queue: empty", "label")
        app.press("shift+Page_Down", "greater", "a")
        app.wait_for_step(2, 3)

    def test_the_queue_follows_the_numbering(self):
        app = self.start_on("mines", TWO_CLICKS)
        app.press("a")
        app.find("Queue: empty", "label")
        app.press("Page_Down")
        app.find("1, 1", "label")
        app.action("win.numbering", "'zero'")
        app.find("0, 0", "label")
