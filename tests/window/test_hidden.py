"""What a game or the presenter hides stays hidden in copies, pictures and descriptions."""

import json
import re

from harness import AFTER_GTK_DIALOGS, WindowTest, wait_for, wait_until_equal
from samples import THREE_CHAINS, TWO_CLICKS

NAZO_FIELD = "https://ishikawapuyo.net/simu/pn.html?800o0Mia"
NAZO_LINK = NAZO_FIELD + "_c1c1__u02"


class Hidden(WindowTest):
    def copy_image(self, app, action="win.copy-as-image"):
        self.desktop.start(["xclip", "-quiet", "-selection", "clipboard", self.write("c", "old")])
        wait_until_equal(self.desktop.clipboard, b"old")
        app.action(action)
        wait_for(lambda: self.desktop.clipboard("image/png").startswith(b"\x89PNG"), "an image")
        return self.desktop.clipboard("image/png")

    def export_image(self, app, name):
        app.press("ctrl+e")
        dialog = app.dialog()
        app.find(re.compile(r"\d+ × \d+ pixels"), "label")
        revealing = re.compile("Slides|Worksheet|Puzzle File|Show")
        self.assertEqual(list(app.matches(revealing, None, dialog)), [])
        app.find("Export…", "button", dialog).activate()
        wait_until_equal(app.active_title, "Export As")
        app.choose_file(self.home / name)
        app.wait_for_focus()
        return (self.home / name).read_bytes()

    def test_covered_boards_look_alike(self):
        puzzles = [{"kind": "mines", "rows": rows} for rows in (TWO_CLICKS, TWO_CLICKS[::-1])]
        text = json.dumps({"format": "popgrid", "version": 1, "puzzles": puzzles})
        app = self.start(self.write("two.popgrid", text), **AFTER_GTK_DIALOGS)
        app.wait_for_answer("2 clicks")
        pictures = []
        app.action("win.play-game")
        for name in "1.png", "2.png":
            app.find(re.compile("Clicks: 0 .*"), "label")
            for action in "copy-as-text", "copy-link", "export-file", "export-puzzles":
                self.assertFalse(app.is_enabled(f"win.{action}"), action)
            copies = [self.copy_image(app), self.copy_image(app, "win.copy")]
            pictures.append([*copies, self.export_image(app, name)])
            app.action("win.next-puzzle")
        self.assertEqual(pictures[0], pictures[1])
        app.action("win.mode-leave")
        self.assertTrue(app.is_enabled("win.copy-as-text"))

    def test_a_nazo_picture_has_its_pairs_and_goal(self):
        links = self.write("nazo.txt", f"{NAZO_LINK}\n{NAZO_FIELD}\n")
        app = self.start(links, **AFTER_GTK_DIALOGS)
        app.find("One solution", "label")
        drawn = self.copy_image(app)
        app.action("win.try-it")
        played = self.copy_image(app)
        app.action("win.next-puzzle")
        bare = self.copy_image(app)
        heights = [int.from_bytes(png[20:24], "big") for png in (drawn, played, bare)]
        self.assertEqual(heights[0], heights[1])
        self.assertGreater(heights[0], heights[2])

    def test_a_quiz_does_not_tell_its_answer(self):
        app = self.start_on("puyo", THREE_CHAINS)
        app.action("win.try-it")
        wait_until_equal(lambda: app.board.description, "The answer is hidden")
        self.assertNotIn("3 chains", app.board.children[0].description)
        self.assertFalse(app.is_enabled("win.copy-as-expected"))
        app.action("win.mode-leave")
        wait_until_equal(lambda: app.board.description, "Answer: 3 chains")

    def test_the_presenter_does_not_name_a_covered_mine(self):
        app = self.start_on("mines", TWO_CLICKS)
        app.press("Right", "Right", "F5", "Page_Down")
        app.wait_for_cursor("Row 1, column 3: covered")

    def test_the_presenter_keeps_the_minimum_back(self):
        app = self.start_on("mines", TWO_CLICKS)
        app.press("F5", "t")
        app.find("Clicks: 0", "label")
        app.wait_until_still()
        app.click_cell(1, 1)
        app.click_cell(3, 3)
        app.find("Cleared! Can it be done in fewer clicks?", "label")
        app.click(app.find("Show Answer", "button"))
        app.find("Cleared in the fewest clicks!", "label")
        app.press("v")
        app.find("Clicks: 2", "label")
