"""Puzzles on their way in and out: links, questions, special pieces and the Share menu."""

import json
import os
import re
import subprocess

from harness import WindowTest, wait_for, wait_until_equal
from harness.popgrid import BUILD
from samples import EIGHT_CLICKS, THREE_CHAINS, TWO_CLICKS, judge_input

# Four red puyos in a row on the floor.
ONE_CHAIN_LINK = "https://ishikawapuyo.net/simu/pe.html?990"
EITHER_KIND = "0110\n0110\n0000\n"


def text_of(rows):
    return "".join(f"{row}\n" for row in rows)


class SharingTest(WindowTest):
    def copied(self):
        command = ["xclip", "-out", "-selection", "clipboard"]
        run = subprocess.run(command, env=self.desktop.environment, capture_output=True, timeout=60)
        return run.stdout.decode()

    def paste(self, app, text):
        self.desktop.start(["xclip", "-quiet", "-selection", "clipboard", self.write("clip", text)])
        wait_until_equal(self.copied, text)
        app.press("ctrl+v")

    def wait_for_note(self, app, words):
        return app.find(re.compile(f".*{words}.*", re.DOTALL), "label")

    def wait_for_no_note(self, app, words):
        pattern = re.compile(f".*{words}.*", re.DOTALL)
        wait_for(lambda: not any(app.matches(pattern, "label")), "the note to go")


class Incoming(SharingTest):
    def test_a_pasted_picture_is_called_one(self):
        app = self.start_on("mines", EIGHT_CLICKS)
        picture = self.write("shot.png", "")
        picture.write_bytes(self.desktop.picture(app.box(app.frame)))
        self.desktop.start(["xclip", "-quiet", "-sel", "clipboard", "-t", "image/png", picture])
        wait_for(lambda: b"image/png" in self.desktop.clipboard("TARGETS"), "the picture")
        app.press("ctrl+v")
        self.wait_for_note(app, "This is a picture")

    def test_special_pieces_by_key_and_from_the_palette(self):
        app = self.start_on("puyo", ["......"])
        for _ in range(5):
            app.press("h", "Return", "Right")
        self.assert_drawing(app, ["%=!+$."])
        app.click("More Colours and Pieces")
        app.find("Iron", "button").activate()
        self.wait_for_no_note(app, "Iron")
        app.click_cell(1, 6)
        self.assert_drawing(app, ["%=!+$="])

    def test_a_question_settles_a_pipe_standard_input_and_a_paste(self):
        pipe = self.home / "pipe"
        os.mkfifo(pipe)
        app = self.start_on("mines", TWO_CLICKS)
        self.paste(app, EITHER_KIND)
        app.respond("Puyo Puyo")
        app.wait_for_answer("1 chain")

        self.desktop.start(["cp", self.write("either", EITHER_KIND), pipe])
        scripts = {"pipe": 'exec "$0" "$1/pipe"', "Standard input": 'cat "$1/either" | "$0" -'}
        for name, script in scripts.items():
            self.desktop.start(["sh", "-c", script, BUILD / "src/ui/popgrid", self.home])
            self.wait_for_note(app, f"“{name}” can be read as more than one")
            app.find("Puyo Puyo", "button").activate()
            self.wait_for_no_note(app, "can be read as more than one")
        wait_until_equal(lambda: len(list(app.matches("1 chain", "label"))) >= 3, True)

    def test_a_paste_does_not_cancel_an_open(self):
        pipe = self.home / "slow.txt"
        os.mkfifo(pipe)
        app = self.start(pipe)
        app.find("Opening…", "label")
        self.paste(app, "..*\n..*\n**.\n")
        app.wait_for_answer("2 clicks")
        self.desktop.start(["cp", self.write("field", "RRRR\n"), pipe])
        app.find("1 chain", "label")
        app.find("2 clicks", "label")

    def test_links_are_decoded_and_a_note_goes_with_its_import(self):
        app = self.start(ONE_CHAIN_LINK)
        app.wait_for_answer("1 chain")
        self.paste(app, "RG\nGR\n")
        app.wait_for_answer("0 chains")
        self.wait_for_note(app, "bottom left")
        app.press("ctrl+z")
        self.wait_for_no_note(app, "bottom left")
        self.paste(app, text_of(TWO_CLICKS))
        app.wait_for_answer("2 clicks")
        self.paste(app, ONE_CHAIN_LINK)
        app.wait_for_answer("1 chain")

    def test_what_cannot_be_read_is_named_with_its_line(self):
        app = self.start_on("mines", ["..."])
        self.paste(app, "1\n3\n..*\n.?*\n**.\n")
        self.wait_for_note(app, "Pasted text could not be read")
        self.wait_for_note(app, "Line 4")

    def test_a_link_dropped_from_a_browser(self):
        app = self.start_on("mines", TWO_CLICKS)
        app.resize(800, 600)
        self.desktop.start(
            [BUILD / "tests/window/drag-source", "text/uri-list", ONE_CHAIN_LINK + "\r\n"],
            env=self.desktop.environment | {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable"},
        )
        wait_until_equal(app.active_title, "Source")
        source = self.desktop.active_window()
        self.desktop.xdotool("windowmove", "--sync", source, 1000, 100)
        start = self.desktop.window_box(source).centre
        x, y = app.box(app.board).centre

        def dropped():
            # The two programs need a few moves to agree on the drop.
            self.desktop.drag(start, (start[0] - 20, start[1]), release=False)
            for step in range(10):
                self.desktop.xdotool("mousemove", x + step, y)
                app.answer()
            self.desktop.release()
            return app.answer() == "1 chain"

        wait_for(dropped, "the link to be dropped")


class Outgoing(SharingTest):
    def choose_format(self, app, name):
        app.press("alt+f")
        row = list(app.matches("Format", "combo box"))[-1]  # The Picture page has one too.
        app.find(name, "label", row)
        popup = list(app.matches(None, "list", row))[-1]
        names = [label.name for label in app.matches(None, "label", popup)]
        app.press("Home", *["Down"] * names.index(name), "Return")

    def export_to(self, app, path):
        button = app.find("Export…", "button", app.dialog())
        button.activate()
        wait_until_equal(app.active_title, "Export As")
        app.choose_file(path)

    def test_copy_as_offers_what_suits_and_names_the_cost(self):
        app = self.start_on("puyo", THREE_CHAINS)
        self.assertFalse(app.is_enabled("win.copy-as-swea"))
        app.click("Share")
        app.find("Copy As").activate()
        app.find("Expected output", "menu item").activate()
        wait_until_equal(self.copied, "3\n")
        app.action("win.copy-as-boj")
        wait_until_equal(self.copied, text_of(THREE_CHAINS))

        self.wait_for_no_note(app, "Copy As")
        app.click_cell(2, 2)
        app.wait_for_cursor("Row 2, column 2: red")
        app.action("win.copy-as-boj")
        self.wait_for_note(app, "not legal input")
        app.press("ctrl+z")
        self.wait_for_no_note(app, "not legal input")
        app.press("ctrl+v")
        app.wait_for_cursor("Row 1, column 1")
        app.press("Down", "Right")
        app.wait_for_cursor("Row 2, column 2: red")

    def test_the_link_comes_first(self):
        app = self.start(ONE_CHAIN_LINK)
        app.wait_for_answer("1 chain")
        app.click("Share")
        app.find("Copy Link", "menu item")
        items = [item.name for item in app.matches(None, "menu item")]
        self.assertEqual(items[:4], ["Copy Link", "Copy Picture", "Save Picture…", "Save Slides…"])
        app.press("l")
        wait_until_equal(self.copied, ONE_CHAIN_LINK + "\n")
        app.find("Link to “Puzzle 1” copied. It opens on ishikawapuyo.net", "label")

    def test_a_board_without_a_link_offers_none(self):
        app = self.start_on("mines", ["." * 101])
        app.click("Share")
        app.find("Copy Picture", "menu item")
        self.assertEqual(list(app.matches("Copy Link")), [])

    def test_selected_puzzles_go_as_a_document_or_as_links(self):
        links = [f"{ONE_CHAIN_LINK[:-3]}{field}\n" for field in ("990", "ii0", "rr0")]
        app = self.start(self.write("links.txt", "".join(links)))
        app.wait_for_answer("1 chain")
        app.action("win.export-puzzles", "@au [0, 2]")
        app.find("2 selected puzzles", "label", app.dialog())
        app.find("One File for Popgrid", "label")
        app.find("Nothing is left out.", "label")
        self.export_to(app, self.home / "two.popgrid")
        self.wait_for_note(app, "Exported “two.popgrid”")
        puzzles = json.loads((self.home / "two.popgrid").read_text())["puzzles"]
        self.assertEqual([puzzle["rows"][-1] for puzzle in puzzles], ["RRRR..", "BBBB.."])

        app.wait_for_focus()
        app.action("win.export-puzzles", "@au [0, 2]")
        self.choose_format(app, "ishikawapuyo link")
        preview = app.find("Preview", within=app.dialog())
        wait_until_equal(lambda: preview.text, (links[0] + links[2]).strip())
        app.press("alt+o")
        wait_until_equal(self.copied, links[0] + links[2])

    def test_export_previews_warns_and_writes(self):
        puzzles = [
            {"kind": "mines", "rows": TWO_CLICKS, "author": "Class 3"},
            {"kind": "mines", "rows": EIGHT_CLICKS},
        ]
        original = json.dumps({"format": "popgrid", "version": 1, "puzzles": puzzles})
        app = self.start(self.write(self.puzzle_file.name, original))
        app.wait_for_answer("2 clicks")
        app.press("ctrl+e")
        app.find("Puzzle File", "tab", app.dialog()).activate()
        preview = app.find("Preview", within=app.dialog())
        wait_until_equal(lambda: preview.text, "\n".join(TWO_CLICKS))
        self.wait_for_note(app, "Authors are left out")

        app.find("All 2 Puzzles", "button").activate()
        self.choose_format(app, "SWEA or Kick Start input")
        wanted = judge_input(TWO_CLICKS, EIGHT_CLICKS)
        wait_until_equal(lambda: preview.text, wanted.strip())

        self.puzzle_file.unlink()  # Or the chooser would ask about it first.
        self.export_to(app, self.puzzle_file)
        self.wait_for_note(app, "It is open in Popgrid")
        self.export_to(app, self.home / "cases.txt")
        self.wait_for_note(app, "Exported “cases.txt”")
        self.assertEqual((self.home / "cases.txt").read_text(), wanted)
        self.assertFalse(self.puzzle_file.exists())
