"""Crashes, recent files and several windows."""

import json
import re
import shutil
import signal

from harness import (
    AFTER_GTK_DIALOGS, ROOT, Desktop, Popgrid, WindowTest, wait_for, wait_until_equal,
)
from harness.accessible import State
from samples import EIGHT_CLICKS, THREE_CHAINS, TWO_CLICKS, judge_input

FIXTURE = ROOT / "tests/fixtures/version-1.recovery"


def containing(text):
    return re.compile(f".*{re.escape(text)}.*", re.DOTALL)


class Recovery(WindowTest):
    def setUp(self):
        super().setUp()
        self.folder = self.home / ".local/state/popgrid/recovery"

    def kept(self):
        """The rows of the first puzzle of each recovery file."""
        texts = [path.read_text().split("\n", 2)[2] for path in self.folder.glob("*.recovery")]
        return sorted(json.loads(text)["puzzles"][0]["rows"] for text in texts)

    def test_killed_work_comes_back_tied_to_its_file(self):
        app = self.start_on("mines", ["..."])
        app.click_cell(1, 3)
        wait_until_equal(self.kept, [["..*"]])
        app.press("ctrl+n")
        app.wait_for_titles("puzzle.popgrid (unsaved)", "Untitled")
        app.turn_to("Untitled")
        app.click_cell(1, 1)
        wait_until_equal(lambda: len(self.kept()), 2)
        app.kill()
        self.puzzle_file.write_text(self.puzzle_file.read_text().replace("...", "****"))

        app = self.start(self.puzzle_file)
        app.wait_for_titles("puzzle.popgrid (unsaved)", "Untitled (unsaved)")
        app.turn_to("Untitled (unsaved)")
        app.wait_for_cursor("Row 1, column 1: mine")
        app.press("ctrl+w")
        app.respond("Discard")
        wait_until_equal(self.kept, [["..*"]])

        app.turn_to("puzzle.popgrid (unsaved)")
        app.press("ctrl+s")
        app.respond("Replace")
        self.wait_for_saved_rows(self.puzzle_file, ["..*"])
        wait_until_equal(lambda: list(self.folder.iterdir()), [])

    def test_a_floating_piece_is_kept_and_outlives_a_click_in_the_list(self):
        puzzles = [{"kind": "mines", "rows": rows} for rows in (["*.."], ["...."])]
        text = json.dumps({"format": "popgrid", "version": 1, "puzzles": puzzles})
        app = self.start(self.write(self.puzzle_file.name, text))
        app.wait_for_cursor("Row 1, column 1: mine")
        app.press("shift+Right", "ctrl+c", "Escape", "ctrl+v")
        wait_until_equal(self.kept, [["**."]])
        app.click(app.find(containing("Puzzle 2")))
        app.wait_for_answer("1 click")
        self.assert_drawing(app, ["**."])

    def test_the_last_edit_before_sigterm_survives_two_crashes(self):
        app = self.start_on("mines", ["..."])
        app.press("Return")
        app.wait_for_titles("puzzle.popgrid (unsaved)")
        app.kill(signal.SIGTERM)
        self.assertEqual(self.kept(), [["*.."]])

        app = self.start()
        app.wait_for_titles("puzzle.popgrid (unsaved)")
        app.kill()

        app = self.start(self.write("other.in", judge_input(TWO_CLICKS)))
        app.wait_for_titles("puzzle.popgrid (unsaved)", "other.in")
        app.turn_to("puzzle.popgrid (unsaved)")
        self.assert_drawing(app, ["*.."])
        app.wait_for_titles("puzzle.popgrid", "other.in")
        app.quit()
        self.assertEqual(self.kept(), [])

    def test_a_second_instance_leaves_what_is_locked_or_unreadable(self):
        self.folder.mkdir(parents=True)
        shutil.copy(FIXTURE, self.folder)
        newer = self.folder / "newer.recovery"
        newer.write_text("popgrid-recovery 2\n")
        app = self.start()
        app.wait_for_titles("Week 3 (unsaved)")
        app.wait_for_answer("2 clicks")
        app.find(containing("version 2"))

        with Desktop() as elsewhere:
            other = Popgrid(elsewhere, HOME=str(self.home))
            other.wait_for_answer("11 clicks")
            self.assertEqual(len(other.toplevels()), 1)
            other.quit()
        self.assertEqual(newer.read_text(), "popgrid-recovery 2\n")
        self.assertEqual((self.folder / FIXTURE.name).read_text(), FIXTURE.read_text())

    def test_a_copy_that_cannot_be_kept_is_reported(self):
        self.folder.parent.mkdir(parents=True)
        self.folder.write_text("in the way")
        app = self.start_on("mines", ["..."])
        app.click_cell(1, 3)
        app.find(containing("Could not keep a copy"))
        self.folder.unlink()
        wait_until_equal(self.kept, [["..*"]])
        app.press("ctrl+z")
        wait_until_equal(lambda: list(self.folder.iterdir()), [])


class Windows(WindowTest):
    def choose_recent(self, app, name):
        # Once the menu has closed, a click does not reopen it unless the pointer has moved.
        self.desktop.xdotool("mousemove", *app.box(app.board).centre)
        app.click("Recent Files")
        item = app.find(name, "menu item")
        wait_for(lambda: item.has(State.FOCUSED) or app.press("Down"), f"the focus on {name}")
        app.press("Return")
        wait_for(lambda: not any(app.matches(role="menu item")), "the menu to close")

    def test_recent_files(self):
        field = self.write("a_b <i>&.txt", "\n".join(THREE_CHAINS))
        gone = self.write("gone.in", judge_input(TWO_CLICKS))
        app = self.start(field, gone)
        app.wait_for_titles(field.name, gone.name)
        app.quit()
        gone.unlink()

        app = self.start()
        app.wait_for_answer("11 clicks")
        settings = self.home / ".config/glib-2.0/settings/keyfile"
        self.assertIn(gone.name, settings.read_text())
        self.choose_recent(app, gone.name)
        app.find(containing("Could not open “gone.in”"))
        wait_for(lambda: gone.name not in settings.read_text(), "the missing file to be dropped")
        self.choose_recent(app, field.name)
        app.wait_for_answer("3 chains")
        field.write_text(judge_input(EIGHT_CLICKS))
        app.start_again(field)
        app.wait_for_answer("8 clicks")
        self.choose_recent(app, "Clear Recent Files")
        wait_for(lambda: not app.is_enabled("win.clear-recent"), "the list to be empty")

    def test_an_open_file_is_presented_and_quit_asks_for_each(self):
        app = self.start_on("mines", ["..."])
        app.click_cell(1, 3)
        app.press("ctrl+shift+n")
        app.turn_to("Untitled")
        app.press("ctrl+n")
        app.click_cell(1, 1)

        link = self.home / "link.popgrid"
        link.symlink_to(self.puzzle_file)
        app.start_again(link)
        wait_until_equal(app.active_title, "puzzle.popgrid (unsaved)")
        app.turn_to("puzzle.popgrid (unsaved)")

        app.action("app.about")
        app.dialog()
        app.press("ctrl+q")
        wait_until_equal(app.active_title, "Save Changes?")
        app.respond("Cancel")
        app.wait_for_titles("puzzle.popgrid (unsaved)", "Untitled (unsaved)")

        app.turn_to("puzzle.popgrid (unsaved)")
        app.press("ctrl+q")
        app.respond("Save")
        app.find(containing("“Untitled” has unsaved changes"))
        app.find("Discard", "button").activate()
        app.wait_for_exit()
        self.wait_for_saved_rows(self.puzzle_file, ["..*"])
        self.assertEqual(list(self.home.glob(".local/state/popgrid/recovery/*.recovery")), [])

    def test_a_dialog_blocks_only_its_own_window(self):
        app = self.start_on("mines", ["..."])
        app.press("ctrl+shift+n")
        app.turn_to("Untitled")
        app.press("ctrl+n", "ctrl+r")
        app.wait_for_titles("puzzle.popgrid", "Untitled", "Resize Board")
        app.turn_to("puzzle.popgrid")
        app.press("Return")
        self.assert_drawing(app, ["*.."])
        app.quit()

    def test_a_menu_that_goes_with_its_dialog_gives_the_keys_back(self):
        app = self.start_on("mines", ["..."], **AFTER_GTK_DIALOGS)
        app.press("ctrl+r")
        app.find(None, "spin button", app.dialog())
        app.wait_until_still()
        before = app.picture()
        app.press("shift+F10")
        wait_for(lambda: app.picture() != before, "the menu")
        app.action("win.add-board", "'beginner'")  # The dialog was about the first board.
        app.wait_for_focus()
        app.press("ctrl+z", "Return")
        self.assert_drawing(app, ["*.."])

    def test_save_as_leaves_the_file_of_another_window_alone(self):
        app = self.start_on("mines", ["..."])
        before = self.puzzle_file.read_text()
        app.press("ctrl+n")
        app.turn_to("Untitled")
        app.press("ctrl+shift+s")
        app.choose_file(self.puzzle_file.with_suffix(""))
        app.find(containing("open in another window"))
        self.assertEqual(self.puzzle_file.read_text(), before)

    def test_size_and_maximized_state_are_remembered(self):
        app = self.start_on("mines", EIGHT_CLICKS)
        app.resize(900, 640)
        app.quit()

        def is_maximized():
            return self.desktop.window_box(app.x_window).width >= self.desktop.screen.width

        app = self.start()
        wait_until_equal(lambda: app.frame.box[2:], (900, 640))
        app.find("Maximize").activate()
        wait_for(is_maximized, "the window to fill the screen")
        app.quit()

        app = self.start()
        wait_for(is_maximized, "the window to start maximized")
