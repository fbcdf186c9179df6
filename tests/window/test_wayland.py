"""The other tests run under X11, where there is a way to send input."""

import unittest

from harness import wait_for
from harness.wayland import WaylandDesktop, WaylandPopgrid


class WaylandTest(unittest.TestCase):
    def test_it_starts_draws_and_quits_without_a_warning(self) -> None:
        desktop = self.enterContext(WaylandDesktop())
        board = desktop.home / "board.txt"
        board.write_text("..*\n..*\n**.\n")

        app = WaylandPopgrid(desktop, board)
        app.wait_for_answer("2 clicks")
        # GTK draws a second frame only when the compositor has shown the first.
        drawn = wait_for(app.frames_drawn, "the first frame")
        app.action("win.first-step")
        app.wait_for_step(0, 2)
        wait_for(lambda: app.frames_drawn() > drawn, "another frame")

        app.action("app.quit")
        app.wait_for_exit()
