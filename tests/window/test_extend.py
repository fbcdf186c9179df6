"""Extending a Puyo chain from the Design page."""

import re

from harness import WindowTest


class Extend(WindowTest):
    def test_shuffling_and_accepting_a_head(self):
        app = self.start_on("puyo", ["......"] * 8 + [".Y....", ".YG...", "RRYG..", "RRYGG."])
        app.click("Design")
        app.click("Extend This Chain")
        app.find("Chains to Reach", "spin button")
        app.press("Down", "Down", "Tab", "Up", "Up", "Return")
        app.find("Extend to 5 chains")
        app.find(re.compile("Yours are chains 3 to 5. This raises .*"))
        app.press("End")
        app.find("Accept")
        app.press("Return")
        app.wait_for_answer("5 chains")
        app.press("ctrl+z")
        app.wait_for_answer("3 chains")
