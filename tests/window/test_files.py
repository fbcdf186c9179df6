"""Starting, opening, saving and closing."""

import os
import re
import resource

from harness import AFTER_GTK_DIALOGS, ROOT, WindowTest, wait_for, wait_until_equal
from harness.popgrid import BUILD
from samples import EIGHT_CLICKS, THREE_CHAINS, TWO_CLICKS, judge_input

LARGE_INPUT = ROOT.parent / "shared/cases/judge/kickstart-large.in"


def containing(words):
    return re.compile(f".*{words}.*", re.DOTALL)


class Opening(WindowTest):
    def test_the_first_start_shows_an_example_of_each_kind(self):
        app = self.start()
        app.wait_for_answer("11 clicks")
        app.press("ctrl+Page_Down")
        app.wait_for_answer("4 chains")
        app.quit()

    def test_the_dialog_opens_a_field(self):
        app = self.start()
        app.open(self.write("field.txt", "\n".join(THREE_CHAINS)))
        app.wait_for_answer("3 chains")

    def test_many_cases_get_the_puzzle_list(self):
        app = self.start(self.write("cases.in", judge_input(TWO_CLICKS, EIGHT_CLICKS, ["."])))
        app.wait_for_answer("2 clicks")
        rows = list(app.matches(role="list item", within=app.find("Puzzles", "list")))
        self.assertEqual(len(rows), 3)
        app.wait_until_still()
        app.click(rows[2])
        app.wait_for_answer("1 click")
        app.press("ctrl+Page_Up")
        app.wait_for_answer("8 clicks")

    def test_a_broken_file_names_its_line_and_changes_nothing(self):
        app = self.start_on("mines", EIGHT_CLICKS)
        app.open(self.write("broken.in", "1\n3\n..*\n.?*\n**.\n"))
        app.find(re.compile(r".*line 4\b.*", re.IGNORECASE | re.DOTALL))
        app.wait_for_answer("8 clicks")

    def test_pasted_answers_are_skipped_with_a_note(self):
        app = self.start(self.write("blog.txt", judge_input(TWO_CLICKS) + "#1 2\n"))
        app.wait_for_answer("2 clicks")
        app.find(re.compile(r"Line 6: .*"))

    def test_the_large_judge_input(self):
        if not LARGE_INPUT.exists():
            self.skipTest("the optional conformance cases are not here")
        answers = re.findall(r": (\d+)", LARGE_INPUT.with_suffix(".ans").read_text())
        app = self.start(LARGE_INPUT)
        app.wait_for_answer(f"{answers[0]} clicks")
        app.press(*["ctrl+Page_Down"] * (len(answers) - 1))
        app.wait_for_answer(f"{answers[-1]} clicks")
        app.press("End")
        app.wait_for_step(answers[-1], answers[-1])
        app.quit()


class Saving(WindowTest):
    def test_a_saved_drawing_opens_again(self):
        path = self.home / "week 3 <b>&.popgrid"
        app = self.start_on("mines", ["..*", "..*", "..."], **AFTER_GTK_DIALOGS)
        app.drag_cells((3, 1), (3, 2))
        app.save_as(path)
        self.wait_for_saved_rows(path, TWO_CLICKS)
        app.quit()
        self.start(path).wait_for_answer("2 clicks")

    def test_saving_after_a_drag_in_the_choosers_list(self):
        for number in range(30):
            self.write(f"{number}.txt", "...")
        app = self.start_on("mines", ["..*", "..*", "..."], MALLOC_PERTURB_="165",
                            **AFTER_GTK_DIALOGS)
        app.press("ctrl+shift+s")
        app.dialog()
        wait_for(lambda: app.active_title().startswith("Save"), "the chooser to get the focus")
        app.wait_until_still()
        x, y = self.desktop.window_box(self.desktop.active_window()).centre
        self.desktop.drag((x, y), (x + 20, y + 20), (x + 40, y + 40))
        app.respond("Cancel")
        app.wait_for_focus()
        app.drag_cells((3, 1), (3, 2))
        app.press("ctrl+s")
        self.wait_for_saved_rows(self.puzzle_file, TWO_CLICKS)
        app.wait_until_still()

    def test_saving_leaves_a_file_with_skipped_text_alone(self):
        text = judge_input(TWO_CLICKS) + "#1 2\n"
        source = self.write("cases.in", text)
        app = self.start(source)
        app.click_cell(3, 3)
        app.press("ctrl+s")
        app.choose_file(self.home / "cases")
        self.wait_for_saved_rows(self.home / "cases.popgrid", ["..*", "..*", "***"])
        self.assertEqual(source.read_text(), text)

    def test_plain_rows_are_saved_back_while_they_hold_everything(self):
        source = self.write("rows.txt", "*..\n")
        app = self.start(source)
        app.click_cell(1, 3)
        app.press("ctrl+s")
        wait_until_equal(source.read_text, "*.*\n")

        # The line above the rows is skipped on opening, and saving would lose it.
        text = "Week three\n*.....\n" + "......\n" * 11
        source = self.write("tall.txt", text)
        taken = self.write("taken.popgrid", "old")
        app.open(source)
        wait_until_equal(app.title, "tall.txt")
        app.wait_for_focus()
        app.press("Delete", "ctrl+s")
        app.find(containing("needs a new name"))
        app.choose_file(self.home / "taken")
        app.find(containing("already exists"))
        self.assertEqual(taken.read_text(), "old")
        app.respond("Replace")
        wait_until_equal(app.title, "taken.popgrid")
        self.wait_for_saved_rows(taken, ["......"] * 12)
        self.assertEqual(source.read_text(), text)

    def test_a_full_disk_or_a_read_only_file_loses_nothing(self):
        rows = ["." * 20] * 20
        app = self.start_on("mines", rows)
        old = self.puzzle_file.read_text()
        app.click_cell(1, 1)

        usual = resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (300, usual[1]))
        app.press("ctrl+s")
        app.find(containing("Could not save “puzzle.popgrid”.*too large"))
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, usual)

        self.puzzle_file.chmod(0o444)
        app.press("ctrl+w")
        app.respond("Save")
        app.find(containing("read-only"))
        self.assertEqual(self.puzzle_file.read_text(), old)
        self.assertEqual(list(self.home.glob(".popgrid-*")), [])
        self.assertIn("unsaved", app.title())

        self.puzzle_file.chmod(0o644)
        app.wait_for_focus()
        self.assert_drawing(app, ["*" + "." * 19, *rows[1:]])

    def test_a_change_on_disk_is_replaced_only_on_request(self):
        app = self.start_on("mines", ["..."])
        before = self.puzzle_file.stat()
        self.puzzle_file.write_text(self.puzzle_file.read_text().replace("...", "*.."))
        os.utime(self.puzzle_file, ns=(before.st_atime_ns, before.st_mtime_ns))
        app.click_cell(1, 3)
        app.press("ctrl+s")
        app.respond("Cancel")
        app.wait_for_focus()
        self.wait_for_saved_rows(self.puzzle_file, ["*.."])

        app.press("ctrl+s")
        app.respond("Replace")
        self.wait_for_saved_rows(self.puzzle_file, ["..*"])

    def test_standard_input_is_unsaved_work(self):
        app = self.start_on("mines", ["..."])
        with self.write("piped.txt", "*.\n").open() as piped:
            self.desktop.start([app.process.args[0], "-"], stdin=piped, env=self.desktop.environment
                               | {"GSETTINGS_SCHEMA_DIR": str(BUILD / "data")})
        wait_for(lambda: "Untitled (unsaved)" in [w.name for w in app.toplevels()], "its window")


class Closing(WindowTest):
    def close_with_unsaved_work(self, key="ctrl+w"):
        app = self.start_on("mines", ["..."])
        app.click_cell(1, 3)
        app.press(key)
        return app

    def test_quitting_from_the_about_window(self):
        app = self.start_on("mines", ["..."])
        app.action("app.about")
        wait_until_equal(app.active_title, "About")
        app.press("ctrl+q")
        app.wait_for_exit()

    def test_cancel_keeps_the_work(self):
        app = self.close_with_unsaved_work()
        app.respond("Cancel")
        app.wait_for_focus()
        self.assert_drawing(app, ["..*"])

    def test_cancelling_the_new_name_keeps_the_window(self):
        app = self.start(self.write("cases.in", judge_input(TWO_CLICKS) + "#1 2\n"),
                         **AFTER_GTK_DIALOGS)
        app.click_cell(3, 3)
        app.press("ctrl+w")
        app.respond("Save")
        wait_for(lambda: "Save As" in [w.name for w in app.toplevels()], "the file chooser")
        app.respond("Cancel")
        app.wait_for_focus()
        app.press("ctrl+w")
        app.respond("Discard")
        app.wait_for_exit()

    def test_discard_leaves_the_file_as_it_was(self):
        app = self.close_with_unsaved_work()
        app.respond("Discard")
        app.wait_for_exit()
        self.wait_for_saved_rows(self.puzzle_file, ["..."])

    def test_save_writes_before_quitting(self):
        app = self.close_with_unsaved_work("ctrl+q")
        app.respond("Save")
        app.wait_for_exit()
        self.wait_for_saved_rows(self.puzzle_file, ["..*"])

    def test_undone_work_needs_no_question(self):
        app = self.start_on("mines", ["..."])
        app.click_cell(1, 3)
        app.press("ctrl+z", "ctrl+w")
        app.wait_for_exit()
