"""The solutions of a Nazo puzzle, as its author meets them."""

import json
import re
import subprocess

from harness import RIGHT, WindowTest, wait_for, wait_until_equal

# Two red and green pairs for a chain of two, and the same with a red and a garbage in column 2.
LINK = "https://ishikawapuyo.net/simu/pn.html?800o0Mia_c1c1__u02"
MENDED_LINK = "https://ishikawapuyo.net/simu/pn.html?806o0Nia_c1c1__u02"
SOLUTION = re.compile(r"Solution \d+: .*")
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

        self.assertEqual(list(app.matches(SOLUTION)), [])
        app.wait_until_still()
        app.click(app.find("Show", "button"))
        app.find("Solution 1: 4S 45")
        app.wait_until_still()
        app.press("1")
        app.click_cell(13, 2)
        app.find("2 solutions", "label")
        app.wait_until_still()
        app.click(re.compile("Solution .: 21 2N"))
        app.wait_for_step(0, 4)
        app.find("Score of Turn 2", "label")
        app.find("5 garbage puyos sent", "label")
        app.action("win.overlay", "'link-numbers'")
        app.find(re.compile(r"\d+ puyos pop."))
        app.press("End", "alt+1")
        app.wait_for_step(4, 4)
        app.find(re.compile("Solution [12] of 2"), "label")

        app.press("Home", "alt+2", "g")
        app.wait_for_step(0, 4)
        app.wait_until_still()
        app.click(app.cell(12, 2))
        app.find("One solution", "label")
        app.find("4S 45", "label")
        app.wait_for_step(0, 0)

        app.click(app.find("Try It", "button"))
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
        app.click(app.find("Show", "button"))
        app.find(SOLUTION)
        app.wait_until_still()
        app.click("Solution 1: 4N 2N")
        app.wait_for_step(0, 4)
        app.click("Solution 1: 4N 2N")
        app.wait_for_step(4, 4)
        app.click(app.find("Hide", "button"))
        app.wait_for_step(0, 0)
        app.press("ctrl+z")
        app.find("No solution", "label")
        app.press("ctrl+s")
        wait_for(lambda: "unsaved" not in app.title(), "the save")
        app.quit()

    def test_making_it_unique(self):
        app = self.start_with(["......"] * 10 + [".RG..."] * 3, "RG", chain=2)
        verdict = app.find(re.compile(r"\d solutions"), "label")
        several = verdict.name
        app.find("Make It Unique", "button").activate()
        app.find("Which solution is yours? Click it.", "label")
        app.wait_until_still()
        app.click(re.compile("Solution 1: .*"))
        app.find(re.compile("Variant 1: .*"))
        app.wait_until_still()
        app.click(re.compile("Variant 1: .*"))
        app.find("One solution", "label")
        app.find("My solution", "label")
        app.press("ctrl+z")
        app.find(several, "label")

    def test_thousands_come_a_page_at_a_time(self):
        app = self.start_with(["......"] * 13, "RR RG GB RB GG", chain=1)
        app.find(re.compile(r"[\d,]{5,} solutions"), "label")
        app.wait_until_still()
        app.click(app.find("Show", "button"))
        app.find(re.compile("1–24 of .*"))
        app.wait_until_still()
        app.click(app.find("Next Page", "button"))
        app.find(re.compile("Solution 25: .*"))
        self.assertEqual(len(list(app.matches(SOLUTION))), 24)

    def test_choosing_by_keyboard(self):
        app = self.start_with(["......"] * 12 + ["RR...."], "RR", chain=1)
        app.find(re.compile(r"\d solutions"), "label")
        app.wait_until_still()
        app.click(app.find("Pair 1: red over red"), RIGHT)
        app.find("Remove", "button")
        app.press("Escape", "Tab", "Tab", "Tab", "Tab", "Tab", "Return")
        app.find(SOLUTION)
        app.press("Tab", "Tab", "Right", "Return")
        app.find(re.compile(r"Solution 2 of \d"), "label")
        app.wait_for_step(0, 2)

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
