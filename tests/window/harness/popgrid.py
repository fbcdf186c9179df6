"""Popgrid's window in Popgrid's words. Rows and columns count from 1, as the window says them."""

import os
import re
from functools import cached_property
from pathlib import Path

from gi.repository import GLib

from .accessible import Accessible, Remote
from .desktop import LEFT, Desktop, Point
from .leaks import whole_stacks
from .waiting import wait_for, wait_until_equal
from .window import Window

ROOT = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get("POPGRID_BUILD_DIR", ROOT / "build")).resolve()
# build-aux/test-with-gtk adds the schemas of its GTK.
SCHEMA_FOLDERS = f"{BUILD / 'data'}:{os.environ.get('GSETTINGS_SCHEMA_DIR', '')}".rstrip(":")
AFTER_GTK_DIALOGS = whole_stacks(BUILD)
APP_ID = "org.popgrid.Popgrid"

ANSWER = re.compile(r"[\d,]+ (click|chain|safe cell)s?")
POSITION = re.compile(r"Step [\d,]+ of [\d,]+")
CURSOR = re.compile(r"Row ([\d,]+), column ([\d,]+): (.*)")

Cell = tuple[int, int]


class Popgrid(Window):
    def __init__(
        self, desktop: Desktop, *files: str | Path, dark: bool = False, **variables: str
    ) -> None:
        """Starts the program. `variables` go into its environment."""
        suppressions = ROOT / "tests/leaks.supp"
        defaults = {
            "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "prefer-light",
            "GSETTINGS_SCHEMA_DIR": SCHEMA_FOLDERS,
            # Reports are read from the log, so the exit status can stay the program's own.
            "LSAN_OPTIONS": f"suppressions='{suppressions}':print_suppressions=0:exitcode=0",
            "POPGRID_LOCALE_DIR": str(BUILD / "po"),
            "UBSAN_OPTIONS": "print_stacktrace=1",
        }
        if "LANGUAGE" in variables:
            defaults |= desktop.make_locale()
        super().__init__(desktop, [BUILD / "src/ui/popgrid", *files], defaults | variables)

    # The answer and the steps

    def _label(self, pattern: re.Pattern[str]) -> str | None:
        """Lists are passed over, since their rows repeat such texts."""
        self.assert_running()
        list_depth = None
        for _, role, name, depth in self.frame.walk():
            if list_depth is not None and depth > list_depth:
                continue
            list_depth = depth if role == "list" else None
            if role == "label" and pattern.fullmatch(name):
                return name
        return None

    def answer(self) -> str | None:
        return self._label(ANSWER)

    def position(self) -> str | None:
        return self._label(POSITION)

    def wait_for_answer(self, expected: str) -> None:
        wait_until_equal(self.answer, expected)

    def wait_for_step(self, step: int, length: int) -> None:
        wait_until_equal(self.position, f"Step {step} of {length}")

    def choose_steps(self, *items: str) -> None:
        """Picks from the chooser of steps, by the names of any submenu and of the item."""
        self.click(self.find("Showing", "button"))
        for item in items:
            self.choose_item(item)

    def choose_item(self, name: str) -> None:
        """GTK 4.8 misplaces the widgets of a popover, so the item is not clicked."""
        wait_for(
            lambda: [item for item in self.matches(name) if "menu item" in item.role], f"{name!r}"
        )[0].activate()

    # The board

    @cached_property
    def board(self) -> Accessible:
        return self.find("Board", within=self.frame)

    def turn_to(self, title: str) -> None:
        super().turn_to(title)
        vars(self).pop("board", None)

    def cursor(self) -> str:
        """Such as "Row 2, column 3: mine"."""
        return self.find(CURSOR, within=self.board).name

    def wait_for_cursor(self, start: str) -> None:
        wait_until_equal(lambda: self.cursor()[:len(start)], start)

    def cell(self, row: int, column: int) -> Point:
        """The middle of a cell on the screen, reckoned from the cell that has the cursor.

        The cursor's place follows its name a frame later, so if keys have just moved it, call
        wait_until_still() first.
        """
        cursor = self.find(CURSOR, within=self.board)
        place = CURSOR.fullmatch(cursor.name).groups()[:2]
        cursor_row, cursor_column = (int(number.replace(",", "")) for number in place)
        box = self.box(cursor)
        x, y = box.centre
        return x + (column - cursor_column) * box.width, y + (row - cursor_row) * box.height

    def drag_cells(self, *cells: Cell, button: int = LEFT, release: bool = True) -> None:
        """One stroke. Returns when the cursor has followed it to the last cell."""
        points = [self.cell(*cell) for cell in cells]
        self.desktop.drag(*points, button=button, release=release)
        self.wait_for_cursor("Row {}, column {}:".format(*cells[-1]))
        wait_until_equal(lambda: self.cell(*cells[-1]), points[-1])

    def click_cell(self, row: int, column: int, button: int = LEFT) -> None:
        self.drag_cells((row, column), button=button)

    # Actions and files

    def _actions(self, name: str) -> tuple[Remote, str]:
        group, _, action = name.partition(".")
        path = "/" + APP_ID.replace(".", "/") + {"app": "", "win": "/window/1"}[group]
        return Remote(self.desktop.bus, APP_ID, path), action

    def action(self, name: str, parameter: str | None = None) -> None:
        """Activates "app.NAME" or "win.NAME". `parameter` is GVariant text, such as "'tsu'"."""
        group, action = self._actions(name)
        parameters = [] if parameter is None else [GLib.Variant.parse(None, parameter)]
        group.call("org.gtk.Actions.Activate", "sava{sv}", action, parameters, {})

    def is_enabled(self, name: str) -> bool:
        group, action = self._actions(name)
        return group.call("org.gtk.Actions.Describe", "s", action)[0]

    def open(self, path: Path) -> None:
        self.press("ctrl+o")
        self.choose_file(path)

    def save_as(self, path: Path) -> None:
        """`path` must be new."""
        self.press("ctrl+shift+s")
        self.choose_file(path)
        wait_for(path.exists, f"{path} to be written")
        self.wait_for_focus()

    def quit(self) -> None:
        """There must be no unsaved work."""
        self.press("ctrl+q")
        self.wait_for_exit()
