"""Text fields keep their keys from the board, and hold any text that is within the limits."""

import json
import subprocess

from harness import AFTER_GTK_DIALOGS, WindowTest, wait_for, wait_until_equal
from harness.accessible import State
from samples import TWO_CLICKS

LONG = ".*" * 32000


class TextFields(WindowTest):
    def start_with(self, **texts):
        puzzles = [{"kind": "mines", "rows": TWO_CLICKS, **texts}] * 2
        title = {"title": texts["title"]} if texts else {}
        self.puzzle_file.write_text(
            json.dumps({"format": "popgrid", "version": 1, **title, "puzzles": puzzles})
        )
        app = self.start(self.puzzle_file, **AFTER_GTK_DIALOGS)
        app.wait_for_answer("2 clicks")
        app.click("Author and Notes")
        app.wait_until_still()
        return app

    def enter(self, app, name):
        field = app.find(name, "text box")
        app.click(field)
        wait_for(lambda: field.has(State.FOCUSED), f"{name} to get the focus")
        return field

    def save(self, app):
        wait_for(lambda: "unsaved" in app.title(), "an edit")
        app.press("ctrl+s")
        wait_for(lambda: "unsaved" not in app.title(), "the save")
        return json.loads(self.puzzle_file.read_text())

    def test_keys_in_an_empty_field_leave_the_board_alone(self):
        app = self.start_with()
        for name in "Title", "Author", "Notes", "Document title":
            field = self.enter(app, name)
            app.press("ctrl+a", "BackSpace", "ctrl+x", "alt+Left", "ctrl+shift+Delete", "x")
            wait_until_equal(lambda: field.text, "x")
        self.assertEqual([puzzle["rows"] for puzzle in self.save(app)["puzzles"]], [TWO_CLICKS] * 2)

    def test_a_click_on_the_padding_counts(self):
        app = self.start_with()
        author = app.find("Author", "text box")
        notes = app.box(app.find("Notes", "text box"))
        app.click((notes.x + 4, app.box(author).centre[1]))
        wait_for(lambda: author.has(State.FOCUSED), "the entry to get the focus")

    def test_long_texts_are_shown_in_part_and_kept_whole(self):
        app = self.start_with(title=LONG, author=LONG, notes=LONG)
        self.assertLess(len(app.title()), 300)
        for name in "Title", "Author", "Document title":
            self.assertLess(len(self.enter(app, name).text), 300)
            app.press("Left", "Home", "x")
        notes = self.enter(app, "Notes")
        self.assertLess(max(len(line) for line in notes.text.splitlines()), 2000)
        app.press("ctrl+a", "BackSpace", "ctrl+z", "ctrl+Home", "x", "ctrl+a", "ctrl+c")
        wait_until_equal(self.desktop.clipboard, b"x" + LONG.encode())
        saved = self.save(app)
        self.assertEqual(saved["title"], "x" + LONG)
        for key in "title", "author", "notes":
            self.assertEqual([puzzle[key] for puzzle in saved["puzzles"]], ["x" + LONG, LONG])

        app.press("Escape", "F5", "n")
        app.find("Stop Presenting")
        self.assertLess(max(len(label.name) for label in app.matches(role="label")), 5000)

    def test_a_board_pasted_into_the_title(self):
        app = self.start_with()
        board = (".*" * 120 + "\n") * 240
        self.desktop.start(["xclip", "-quiet", "-selection", "clipboard", self.write("b", board)])
        wait_until_equal(self.desktop.clipboard, board.encode())
        title = self.enter(app, "Title")
        app.press("ctrl+v")
        wait_for(lambda: title.text.endswith("⋯"), "the start of the board")
        app.press("Left", "End", "x")
        wait_for(lambda: title.text.endswith("⋯x"), "the next key")
        self.assertEqual(self.save(app)["puzzles"][0]["title"], board + "x")

        app.press("ctrl+a", "ctrl+x")
        wait_until_equal(self.desktop.clipboard, board.encode() + b"x")
        self.assertNotIn("title", self.save(app)["puzzles"][0])

    def test_a_long_command_runs_whole(self):
        app = self.start_with()
        app.action("win.show-check")
        app.click(app.find("Run a Command Instead of a File", "button"))
        command = app.find("Command Line", "text box")
        command.set_text("sh -c 'echo ${#0}' " + LONG)
        wait_for(lambda: command.text.endswith("⋯"), "the start of the command")
        app.press("F6")
        app.find(str(len(LONG)), "label")

    def test_an_option_does_not_steer_the_terminal(self):
        program = self.start().process.args[0]
        run = subprocess.run([program, "--a\033[2J"], capture_output=True)
        self.assertIn(b"--a\\x1b[2J", run.stderr)
