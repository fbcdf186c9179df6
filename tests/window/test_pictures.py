"""Pictures from the window: the Export dialog's pages, Copy Picture, and printing."""

import json
import re
import signal
import struct
import subprocess

from harness import AFTER_GTK_DIALOGS, WindowTest, wait_for, wait_until_equal
from harness.accessible import State
from samples import EIGHT_CLICKS, THREE_CHAINS, TWO_CLICKS

# Every safe cell is a click of its own: 2,450 of them.
MANY_CLICKS = [".*" * 35, "*." * 35] * 35


def png_size(data):
    return struct.unpack(">II", data[16:24]) if data.startswith(b"\x89PNG") else None


def pdf_pages(path):
    """The text of each page."""
    run = subprocess.run(["pdftotext", path, "-"], capture_output=True, text=True, check=True)
    return run.stdout.split("\f")[:-1]


class PicturesTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.out = self.home / "out"
        self.out.mkdir()

    def written(self):
        return sorted(path.name for path in self.out.iterdir())

    def start_on_lesson(self, **options):
        puzzles = [
            {"kind": "mines", "rows": TWO_CLICKS, "title": "First <&>"},
            {"kind": "mines", "rows": EIGHT_CLICKS, "title": "Second"},
        ]
        text = json.dumps({"format": "popgrid", "version": 1, "puzzles": puzzles})
        app = self.start(self.write("lesson.popgrid", text), **options)
        app.wait_for_step(0, 2)
        return app

    def open_dialog(self, app, key="ctrl+e"):
        app.wait_for_focus()
        app.press(key)
        app.dialog()

    def wait_for_label(self, app, pattern):
        return app.find(re.compile(pattern, re.DOTALL), "label")

    def choose(self, app, title, key, index):
        row = app.find(title, "combo box")
        closed = len(list(app.matches(None, "label", row)))
        app.press(key)
        wait_for(lambda: len(list(app.matches(None, "label", row))) > closed, "the list")
        app.press("Home", *["Down"] * index, "Return")

    def press_when_ready(self, app, name, within=None):
        button = app.find(name, "button", within or app.dialog())
        wait_for(lambda: button.has(State.SENSITIVE), f"{name} to be ready")
        button.activate()

    def export_to(self, app, name):
        self.press_when_ready(app, "Export…")
        wait_until_equal(app.active_title, "Export As")
        app.choose_file(self.out / name)

    def export_to_folder(self, app):
        self.press_when_ready(app, "Export…")
        wait_until_equal(app.active_title, "Export to Folder")
        app.choose_file(self.out)


class Exporting(PicturesTest):
    def copied_image(self):
        data = self.desktop.clipboard("image/png")
        return png_size(data) and data

    def test_the_step_shown_is_copied_and_exported(self):
        app = self.start_on("puyo", THREE_CHAINS)
        app.wait_for_step(0, 3)
        app.action("win.copy-as-image")
        start = wait_for(self.copied_image, "an image")
        app.press("End", "Page_Up")
        app.wait_for_step(2, 3)
        app.action("win.copy-as-image")
        wait_for(lambda: self.copied_image() not in (None, start), "another image")

        self.open_dialog(app)
        size = self.wait_for_label(app, r"\d+ × \d+ pixels").name
        self.export_to(app, "step.svg")
        self.wait_for_label(app, ".*another format.*")
        self.export_to(app, "step.png")
        app.wait_for_focus()
        self.assertEqual(self.written(), ["step.png"])
        data = (self.out / "step.png").read_bytes()
        self.assertEqual("{} × {} pixels".format(*png_size(data)), size)

        self.open_dialog(app)
        self.choose(app, "Format", "alt+f", 2)
        self.wait_for_label(app, "Page 1 of 1")
        self.export_to(app, "step.pdf")
        app.wait_for_focus()
        self.assertIn("Step 2", pdf_pages(self.out / "step.pdf")[0])

        self.open_dialog(app)
        self.choose(app, "Format", "alt+f", 3)
        self.wait_for_label(app, "Still 1 of 4.*")
        self.export_to(app, "chain.gif")
        app.wait_for_focus()
        self.assertEqual((self.out / "chain.gif").read_bytes()[:6], b"GIF89a")

    def test_numbered_files_ask_first_and_a_failure_changes_nothing(self):
        app = self.start_on_lesson()
        self.open_dialog(app)
        self.choose(app, "Show", "alt+s", 2)
        app.find("Numbered Files", "label")
        app.press("alt+n")
        self.wait_for_label(app, "File 1 of 3.*")
        mine = self.out / "lesson-1.png"
        mine.write_text("mine")
        self.export_to_folder(app)
        wait_until_equal(app.active_title, "Replace 1 File?")
        app.respond("Cancel")
        self.assertEqual(self.written(), [mine.name])

        obstacle = self.out / "lesson-2.png"
        obstacle.mkdir()
        self.export_to_folder(app)
        wait_until_equal(app.active_title, "Replace 2 Files?")
        app.respond("Replace")
        self.wait_for_label(app, "Could not export.*")
        self.assertEqual(self.written(), [mine.name, obstacle.name])
        self.assertEqual(mine.read_text(), "mine")

        obstacle.rmdir()
        self.export_to_folder(app)
        wait_until_equal(app.active_title, "Replace 1 File?")
        app.respond("Replace")
        app.wait_for_focus()
        self.assertEqual(self.written(), ["lesson-0.png", "lesson-1.png", "lesson-2.png"])
        self.assertIsNotNone(png_size(mine.read_bytes()))

    def test_too_many_steps_get_a_range_and_stopping_leaves_nothing(self):
        app = self.start_on("mines", MANY_CLICKS, **AFTER_GTK_DIALOGS)
        app.wait_for_step(0, 2450)
        self.open_dialog(app)
        self.choose(app, "Format", "alt+f", 2)
        self.choose(app, "Size", "alt+z", 2)  # So that it cannot finish before it is stopped.
        self.choose(app, "Show", "alt+s", 2)
        offer = app.find(re.compile("Use Steps 0 to .*"), "button")
        self.assertFalse(app.find("Export…", "button", app.dialog()).has(State.SENSITIVE))
        offer.activate()
        self.wait_for_label(app, "Page 1 of .*")

        self.export_to(app, "long.pdf")
        app.find("Exporting…", "progress bar")
        wait_for(self.written, "the draft")
        list(app.matches("Cancel", "button", app.dialog()))[-1].activate()
        wait_until_equal(self.written, [])

        self.export_to(app, "long.pdf")
        wait_for(self.written, "the draft")
        app.action("app.quit")
        app.wait_for_exit()
        self.assertEqual(self.written(), [])

    def test_a_signal_leaves_no_draft(self):
        app = self.start_on("mines", MANY_CLICKS, **AFTER_GTK_DIALOGS)
        app.wait_for_step(0, 2450)
        self.open_dialog(app)
        self.choose(app, "Format", "alt+f", 2)
        self.choose(app, "Size", "alt+z", 2)
        self.choose(app, "Show", "alt+s", 2)
        app.find(re.compile("Use Steps 0 to .*"), "button").activate()
        self.wait_for_label(app, "Page 1 of .*")
        self.export_to(app, "long.pdf")
        wait_for(self.written, "the draft")
        app.kill(signal.SIGTERM)
        self.assertEqual(self.written(), [])

    def test_all_puzzles_follow_the_window_into_finer_steps(self):
        app = self.start_on_lesson()
        app.action("win.fine-steps")
        self.open_dialog(app)
        self.choose(app, "Format", "alt+f", 2)
        self.choose(app, "Show", "alt+s", 2)
        app.find("All 2 Puzzles", within=app.dialog()).activate()
        # Clicks alone would make 12 pages.
        self.wait_for_label(app, r"Page 1 of ([2-9]\d|\d{3})")
        self.export_to(app, "fine.pdf")
        app.wait_for_focus()
        pages = pdf_pages(self.out / "fine.pdf")
        self.assertGreater(sum("First <&>" in page for page in pages), 3)
        self.assertGreater(sum("Second" in page for page in pages), 9)

    def test_slides_have_every_step_of_every_puzzle(self):
        app = self.start_on_lesson()
        app.click("Share")
        app.find("Save Slides…", "menu item").activate()
        self.wait_for_label(app, "Page 1 of 12")
        self.export_to(app, "slides.pdf")
        app.wait_for_focus()
        pages = pdf_pages(self.out / "slides.pdf")
        self.assertEqual(["Second" in page for page in pages], [False] * 3 + [True] * 9)

    def test_a_worksheet_has_every_puzzle_and_may_have_its_key(self):
        app = self.start_on_lesson()
        self.open_dialog(app)
        app.find("Worksheet", "tab").activate()
        self.wait_for_label(app, "Page 1 of 2")
        app.find("Next Page", "button").activate()
        self.wait_for_label(app, "Page 2 of 2")
        self.export_to(app, "sheet.pdf")
        app.wait_for_focus()
        questions, key = pdf_pages(self.out / "sheet.pdf")
        self.assertIn("First <&>", questions)
        self.assertIn("Second", questions)
        self.assertNotIn("8 clicks", questions)
        self.assertIn("8 clicks", key)


class Printing(PicturesTest):
    def print_to_file(self, app):
        """GTK's file printer writes to the Documents folder."""
        self.press_when_ready(app, "Print…")
        wait_until_equal(app.active_title, "Print")
        dialog = app.dialog()
        window = self.desktop.active_window()
        printer = app.find("Print to File", "label", dialog)
        x, y = wait_for(lambda: printer.box.width and printer.box, "the printer's row").centre
        self.desktop.xdotool("mousemove", "--window", window, x, y, "click", 1)
        self.press_when_ready(app, "Print", dialog)
        path = self.out / "lesson.pdf"
        wait_for(lambda: path.exists() and b"%%EOF" in path.read_bytes(), "the printout")
        pages = pdf_pages(path)
        self.printout_facts = subprocess.check_output(["pdfinfo", path], text=True)
        path.unlink()
        return pages

    def test_the_worksheet_and_the_steps_are_printed(self):
        (self.home / ".config/gtk-4.0").mkdir(parents=True)
        self.write(".config/gtk-4.0/settings.ini", "[Settings]\ngtk-print-backends=file\n")
        self.write(".config/user-dirs.dirs", f'XDG_DOCUMENTS_DIR="{self.out}"\n')
        app = self.start_on_lesson(**AFTER_GTK_DIALOGS)

        self.open_dialog(app, "ctrl+p")
        self.wait_for_label(app, "Page 1 of 2")
        self.choose(app, "Include", "alt+i", 1)
        self.wait_for_label(app, "Page 1 of 1")
        self.choose(app, "Paper", "alt+r", 1)
        app.find("US Letter", "label")
        (questions,) = self.print_to_file(app)
        self.assertIn("(letter)", self.printout_facts)
        self.assertIn("First <&>", questions)

        self.open_dialog(app, "ctrl+p")
        app.find("Slides", "tab", app.dialog()).activate()
        self.wait_for_label(app, "Page 1 of 12")
        app.find("This Puzzle", "button").activate()
        self.wait_for_label(app, "Page 1 of 3")
        pages = self.print_to_file(app)
        self.assertEqual(len(pages), 3)
        self.assertIn("Step 2", pages[2])
        app.wait_for_focus()
        app.quit()
