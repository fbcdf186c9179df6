"""The gallery of lessons."""

from harness import WindowTest


class Lessons(WindowTest):
    def test_a_lesson_opens_untitled_and_spares_unsaved_work(self):
        app = self.start()
        app.wait_for_answer("11 clicks")
        app.action("win.lessons")
        app.find("Chain Shapes", within=app.dialog())
        app.press("Escape")
        app.wait_for_focus()

        app.action("win.lessons")
        app.dialog()
        app.press("Down", "Down", "Return")
        app.wait_for_titles("Chain Shapes")
        app.wait_for_answer("5 chains")
        app.wait_for_focus()

        app.press("g", "Return")
        app.wait_for_titles("Chain Shapes (unsaved)")
        app.action("win.lessons")
        app.respond("Flood Fill")
        app.wait_for_titles("Chain Shapes (unsaved)", "Flood Fill")

    def test_the_empty_state_offers_them(self):
        app = self.start_on("mines", ["..", ".."])
        app.action("win.delete-puzzle")
        app.click("Browse Lessons")
        app.find("Puyo Simulation", within=app.dialog())
