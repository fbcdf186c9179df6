"""Editing a Nazo puzzle's pairs and goal, and making one from a chain."""

import json
import re

from harness import RIGHT, WindowTest, wait_for, wait_until_equal

CHAIN = [".Y....", ".YG...", "RRYG..", "RRYGG."]
TSU = {"pop": 4, "hidden_rows": 1, "fall_first": True}


class Pairs(WindowTest):
    def design(self, height, **details):
        puzzle = {"kind": "puyo", "rows": ["......"] * (height - 4) + CHAIN, **details}
        document = {"format": "popgrid", "version": 1, "puzzles": [puzzle]}
        self.file = self.write("nazo.popgrid", json.dumps(document))
        app = self.start(self.file)
        app.wait_for_answer("3 chains")
        app.click("Design")
        app.find("Pairs and Goal")
        app.wait_until_still()
        return app

    def assert_saved(self, app, key, expected):
        app.press("ctrl+s")
        wait_until_equal(
            lambda: json.loads(self.file.read_text())["puzzles"][-1].get(key), expected)

    def test_pairs_and_goal(self):
        moved = [{"pair": "RY", "move": "6N"}, {"pair": "GB", "move": "5N"}]
        app = self.design(13, rules=TSU, pairs=moved)
        app.press("5")
        app.click(app.find("Pair 2: blue over green"))
        app.find("Pair 2: blue over purple")
        self.assert_saved(app, "pairs", [moved[0], {"pair": "PB"}])

        app.click(app.find("New Pair"))
        ends = [app.find("Pair 3: purple over purple"), app.find("Pair 1: yellow over red")]
        self.desktop.drag(*(app.box(tile).centre for tile in ends))
        app.find("Pair 2: yellow over red")
        app.click(app.find("Pair 1: purple over purple"), RIGHT)
        app.find("Upper puyo: green", "button").activate()
        app.find("Pair 1: green over purple")
        app.press("Escape", "x", "ctrl+Right")
        app.find("Pair 2: purple over green")
        app.press("Home", "Delete", "End", "3", "4", "g")
        app.find("Column 1")
        app.wait_until_still()
        app.press("Up", "Tab", "2", "Return")
        app.find("Garbage drop 4, by column: 1 2 0 0 0 0")
        app.press("Escape", "x", "x", "ctrl+z")
        pairs = [{"pair": "GP"}, {"pair": "PB"}, {"pair": "YB"}, {"hard": [1, 2, 0, 0, 0, 0]}]
        self.assert_saved(app, "pairs", pairs)

        app.click("There is no goal.")
        app.find("Kind of Goal")
        app.press("Tab", "Return")
        app.find("Group size")
        app.press("Down", "Return")
        app.find("Make exactly 3 chains.")
        app.press("Tab", "Tab", "Up")
        self.assert_saved(app, "goal", {"kind": "chain", "n": 4, "op": "=="})
        app.action("win.undo")
        app.find("Make exactly 3 chains.")
        app.action("win.undo")
        app.find("There is no goal.")
        self.assert_saved(app, "goal", None)
        wait_for(lambda: "(unsaved)" not in app.title(), "the save to end")
        app.quit()

    def test_the_first_pair(self):
        app = self.design(13, rules=TSU)
        hint = "Add pairs with +, and paint them as on the board."
        app.find(hint)
        app.click("New Pair")
        app.click("Pair 1: red over red")
        app.find("Upper puyo: green", "button").activate()
        app.find("Pair 1: green over red")
        self.assertEqual(list(app.matches(hint)), [])

    def test_limit(self):
        app = self.design(13, rules=TSU, pairs=[{"pair": "RG"}] * 1000)
        app.click(app.find("Pair 1: green over red"), RIGHT)
        app.find("Remove", "button")
        app.press("Escape", "End", "1")
        app.find(re.compile("This puzzle already has the limit of 1,?000 pairs"))
        app.press("BackSpace", "3")
        app.find(re.compile("Pair 1,?000: blue over blue"))

    def test_puzzle_from_a_classic_chain(self):
        app = self.design(12)
        app.click("Convert to Tsu")
        app.find("There is no goal.")
        app.press("ctrl+z")
        app.find("Convert to Tsu")
        app.wait_until_still()

        app.click("Make a Puzzle from This Chain")
        app.find(re.compile("Pick the puyos.*will become a Tsu field."))
        app.wait_until_still()
        app.click_cell(9, 2)
        app.find(re.compile("Pairs need an even number.*"))
        app.press("Down", "Return")
        app.find(re.compile("What is left still pops.*"))
        app.press("ctrl+z", "Down", "Left", "Return")
        app.find("These pairs rebuild the chain.")
        app.click(app.find("Make Puzzle", "button"))
        app.find("Pair 1: yellow over red")
        app.find("Make exactly 3 chains.")
        self.assert_saved(app, "rows", ["......"] * 10 + [".YG...", ".RYG..", "RRYGG."])
        chain, puzzle = json.loads(self.file.read_text())["puzzles"]
        self.assertEqual(chain["rows"][-4:], CHAIN)
        self.assertEqual(puzzle["pairs"], [{"pair": "RY", "move": "12"}])

        app.press("ctrl+z")
        app.find("Convert to Tsu")
        wait_for(lambda: not app.is_enabled("win.undo"), "the history to be empty")
