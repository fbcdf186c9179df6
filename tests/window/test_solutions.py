"""The solutions of a Nazo puzzle, as its author meets them."""

import json
import re
import subprocess

from harness import WindowTest, wait_for, wait_until_equal

# Two red and green pairs for a chain of two, and the same with a red and a garbage in column 2.
LINK = "https://ishikawapuyo.net/simu/pn.html?800o0Mia_c1c1__u02"
MENDED_LINK = "https://ishikawapuyo.net/simu/pn.html?806o0Nia_c1c1__u02"
ROWS = ["......"] * 10 + ["..R...", "..B...", "#.GGRG"]


class Solutions(WindowTest):
    def copied(self):
        command = ["xclip", "-out", "-selection", "clipboard"]
        run = subprocess.run(command, env=self.desktop.environment, capture_output=True, timeout=60)
        return run.stdout.decode().strip()

    def start_with(self, rows, pairs, chain):
        self.puzzle_file.write_text(json.dumps({
            "format": "popgrid", "version": 1,
            "puzzles": [{
                "kind": "puyo", "rules": {"hidden_rows": 1, "fall_first": True}, "rows": rows,
                "pairs": [{"pair": pair} for pair in pairs.split()],
                "goal": {"kind": "chain", "n": chain, "op": "=="},
            }],
        }))
        return self.start(self.puzzle_file)

    def test_from_a_link_to_a_link(self):
        app = self.start_on("mines", ["*.."])
        self.desktop.start(["xclip", "-quiet", "-selection", "clipboard", self.write("clip", LINK)])
        wait_until_equal(self.copied, LINK)
        app.press("ctrl+v")
        app.find("One solution", "label")
        app.wait_for_answer("0 chains")

        app.wait_until_still()
        app.press("1")
        app.click_cell(13, 2)
        app.find("2 solutions", "label")
        app.wait_until_still()
        app.click("21 2N")
        app.wait_for_step(0, 4)
        app.find("Score of Turn 2", "label")
        app.find("5 garbage puyos sent", "label")
        app.press("End", "alt+1")
        app.wait_for_step(4, 4)
        app.find(re.compile("Solution [12] of 2"), "label")

        app.press("Home", "alt+2", "g")
        app.wait_for_step(0, 4)
        app.click_cell(12, 2)
        app.find("One solution", "label")
        app.find("4S 45", "label")
        app.wait_for_step(0, 0)

        app.click(app.find("Play the Pairs", "button"))
        app.find("Pair 1 of 2")
        self.assertEqual(list(app.matches("4S 45")), [])
        app.press("Right", "x", "x", "Down", "Right", "x", "Down")
        app.find("Solved!")
        app.press("Escape")
        app.find("One solution", "label")

        app.action("win.copy-as-ishikawa")
        wait_until_equal(self.copied, MENDED_LINK)

    def test_reordering_is_an_edit(self):
        app = self.start_with(ROWS, "GG RR", chain=2)
        app.find("No solution", "label")
        app.find("Try Other Orders", "button").activate()
        app.find("2 orders have one solution:", "label")
        app.wait_until_still()
        app.click("RR GG")
        app.find("One solution", "label")
        app.wait_until_still()
        app.click("4N 2N")
        app.wait_for_step(0, 4)
        app.press("alt+1")
        app.click("Back to the Drawing’s Steps")
        app.wait_for_step(0, 0)
        app.press("alt+2", "ctrl+z")
        app.find("No solution", "label")
        app.press("ctrl+s")
        wait_for(lambda: "unsaved" not in app.title(), "the save")
        app.quit()

    def test_stopping_a_long_search(self):
        app = self.start_with(["......"] * 13, "RR RR GB BY YG RB GY RG BY GB RY GG BY RB", chain=1)
        verdict = app.find(re.compile(r"At least [\d,]+ solutions?…"), "label")
        button = app.find("Stop", "button")
        app.click(button)
        wait_until_equal(lambda: button.name, "Search Again")
        self.assertRegex(verdict.name, r"^At least [\d,]+ solutions?$")
        app.click(button)
        wait_until_equal(lambda: button.name, "Stop")
        app.quit()
