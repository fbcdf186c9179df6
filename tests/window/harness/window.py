"""A running GTK program and its window, found by what a screen reader would say."""

import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from gi.repository import GLib

from .accessible import REGISTRY, ROOT_PATH, Accessible, Box, State
from .desktop import LEFT, Desktop, Point
from .leaks import without_foreign_leaks
from .waiting import PATIENCE, wait_for, wait_until_equal

# Names are whole texts or regular expressions.
Name = str | re.Pattern[str]

# GTK 4.8 logs a mere message when it falls back from the renderer that it was asked for.
COMPLAINT = re.compile(r"WARNING|CRITICAL|ERROR|Sanitizer|runtime error|Failed to realize renderer")
STILL_SECONDS = 0.3
# GDK_DISABLE replaces GDK_DEBUG's switches from GTK 4.16 on.
RENDERERS = {
    "cairo": {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable", "GDK_DISABLE": "gl,vulkan"},
    "gl": {"GSK_RENDERER": "gl", "GDK_DEBUG": "", "GDK_DISABLE": "vulkan"},
}
BASE_VARIABLES = RENDERERS[os.environ.get("POPGRID_RENDERER") or "cairo"] | {
    "GDK_BACKEND": "x11",
    "GIO_USE_VFS": "local",
    "GSETTINGS_BACKEND": "keyfile",
    "G_DEBUG": "fatal-warnings",
    "G_SLICE": "always-malloc",
}


class Window:
    def __init__(
        self, desktop: Desktop, command: Sequence[str | Path], variables: Mapping[str, str]
    ) -> None:
        self.desktop = desktop
        self._log = tempfile.TemporaryFile("a+", errors="replace")
        self._expected_status = 0
        self._program = command[0]
        self._environment = {**desktop.environment, **BASE_VARIABLES, **variables}
        self.process = self._start(command)
        self.application = wait_for(self._find_application, "the program to start")
        self.frame = wait_for(lambda: self.toplevels(), "the window")[0]
        self.x_window = wait_for(self._own_active_window, "the window to get the focus")

    def _start(self, command: Sequence[str | Path]) -> subprocess.Popen[bytes]:
        return self.desktop.start(
            command, env=self._environment, stdout=self._log, stderr=self._log
        )

    def start_again(self, *arguments: str | Path) -> None:
        """Runs the program once more, which hands its arguments to this one and ends."""
        if self._start([self._program, *arguments]).wait(PATIENCE) != 0:
            raise AssertionError(f"the second start failed:\n{self.log()}")

    def kill(self, number: signal.Signals = signal.SIGKILL) -> None:
        self.assert_running()
        self._expected_status = -number
        self.process.send_signal(number)
        self.wait_for_exit()

    def _find_application(self) -> Accessible | None:
        self.assert_running()
        for application in Accessible(self.desktop.bus, REGISTRY, ROOT_PATH).children:
            try:
                process_id = self.desktop.ask_bus("GetConnectionUnixProcessID", application.owner)
            except GLib.Error:
                continue  # An earlier program that the registry has yet to forget.
            if process_id == self.process.pid:
                return application
        return None

    def _own_active_window(self) -> str | None:
        self.assert_running()
        process_id = self.desktop.xdotool("getactivewindow", "getwindowpid", check=False)
        return self.desktop.active_window() if process_id == str(self.process.pid) else None

    # Health

    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def assert_running(self) -> None:
        if self.process.poll() is not None:
            raise AssertionError(f"it ended with status {self.process.returncode}:\n{self.log()}")

    def assert_healthy(self) -> None:
        """It runs or has ended well, and has not complained."""
        if self.process.poll() is None:
            try:
                self.application.role  # Lets it finish what it is doing.
            except GLib.Error:
                self.process.wait(PATIENCE)
        if self.process.poll() not in (None, self._expected_status):
            self.assert_running()
        log = without_foreign_leaks(self.log(), self._environment.get("ASAN_OPTIONS", ""))
        if COMPLAINT.search(log):
            raise AssertionError(f"it complained:\n{self.log()}")

    def wait_for_exit(self) -> None:
        try:
            self.process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            raise AssertionError("it did not end") from None
        self.assert_healthy()

    # Finding widgets

    def toplevels(self) -> list[Accessible]:
        self.assert_running()
        return self.application.children

    def matches(
        self, name: Name | None = None, role: str | None = None, within: Accessible | None = None
    ) -> Iterator[Accessible]:
        """The widgets that match at this moment, in any of the program's windows."""
        self.assert_running()
        pattern = re.compile(re.escape(name)) if isinstance(name, str) else name
        for widget, its_role, its_name, _ in (within or self.application).walk():
            if role in (None, its_role) and (pattern is None or pattern.fullmatch(its_name)):
                yield widget

    def find(
        self, name: Name | None = None, role: str | None = None, within: Accessible | None = None
    ) -> Accessible:
        """Waits for the first match."""
        return wait_for(
            lambda: next(self.matches(name, role, within), None), f"a {role or 'widget'} {name!r}"
        )

    def title(self) -> str:
        return self.frame.name

    def titles(self) -> dict[Accessible, str]:
        titles = {}
        for window in self.toplevels():
            with suppress(GLib.Error):  # It closed meanwhile.
                titles[window] = window.name
        return titles

    def wait_for_titles(self, *titles: str) -> None:
        """Of all the windows, in any order."""
        wait_until_equal(lambda: sorted(self.titles().values()), sorted(titles))

    def active_title(self) -> str:
        return self.desktop.xdotool("getactivewindow", "getwindowname", check=False)

    def turn_to(self, title: str) -> None:
        """Raises the window of this title, which from then on is the main window."""
        self.frame = wait_for(
            lambda: [window for window, its in self.titles().items() if its == title], title
        )[0]
        search = ["search", "--onlyvisible", "--name", f"^{re.escape(title)}$"]
        self.x_window = wait_for(lambda: self.desktop.xdotool(*search, check=False), title)

        def is_active() -> bool:
            self.desktop.xdotool("windowactivate", self.x_window)
            return self.desktop.active_window() == self.x_window

        wait_for(is_active, f"{title} to get the focus")

    def box(self, widget: Accessible) -> Box:
        """On the screen, for a widget of the main window."""
        outer, frame = self.desktop.window_box(self.x_window), self.frame.box
        inner = wait_for(lambda: (box := widget.box).width > 0 and box, "a widget to get its size")
        # With no compositor, GTK draws an even border around the frame in place of a shadow.
        x = outer.x + (outer.width - frame.width) // 2
        y = outer.y + (outer.height - frame.height) // 2
        return inner._replace(x=x + inner.x - frame.x, y=y + inner.y - frame.y)

    # Acting

    def press(self, *keys: str) -> None:
        self.desktop.press(*keys)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Input that is sent meanwhile arrives all at once, and is handled within one frame."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def click(self, target: Name | Accessible | Point, button: int = LEFT) -> None:
        """Clicks with the pointer, in the main window."""
        if isinstance(target, (str, re.Pattern)):
            target = self.find(target)
        if isinstance(target, Accessible):
            target = self.box(target).centre
        self.desktop.click(target, button)

    def wait_for_focus(self) -> None:
        wait_for(lambda: self.desktop.active_window() == self.x_window, "the focus to return")

    def dialog(self) -> Accessible:
        """Waits until a second window is open and has the focus."""
        wait_for(lambda: self._own_active_window() not in (None, self.x_window), "a dialog")
        return wait_for(lambda: [w for w in self.toplevels() if w != self.frame], "a dialog")[-1]

    def respond(self, label: str) -> None:
        """Presses a button of the open dialog."""
        dialog = self.dialog()
        window = self.desktop.active_window()
        self.find(label, "button", dialog).activate()
        wait_for(lambda: self.desktop.active_window() != window, "the dialog to close")

    def choose_file(self, path: Path) -> None:
        """Answers the file chooser that is open or about to open."""
        chooser = self.dialog()
        self.press("ctrl+l")
        entry = wait_for(
            lambda: [e for e in self.matches(None, "text box", chooser) if e.has(State.FOCUSED)],
            "the entry for the file's name",
        )[0]
        entry.set_text(str(path))  # Typing would race with the entry's completion.
        accept = self.find(re.compile("Open|Save|Select"), "button", chooser)

        def accepted() -> bool:
            # The chooser ignores its button until it has looked at the folder.
            if chooser not in self.toplevels():
                return True
            try:
                accept.activate()
            except GLib.Error:
                pass  # It is insensitive as yet, or has just gone.
            return False

        wait_for(accepted, "the file chooser to close")

    def resize(self, width: int, height: int) -> None:
        """Sizes the frame. The window may stay larger, if that is the least it needs."""
        outer, before = self.desktop.window_box(self.x_window), self.frame.box
        self.desktop.xdotool(
            "windowmove", self.x_window, 0, 0, "windowsize", self.x_window,
            width + outer.width - before.width, height + outer.height - before.height,
        )
        if (before.width, before.height) != (width, height):
            wait_for(lambda: self.frame.box != before, "the window to change its size")
        self.wait_until_still()

    # Looking

    def picture(self, widget: Accessible | None = None) -> bytes:
        return self.desktop.picture(self.box(widget or self.frame))

    def wait_until_still(self) -> None:
        """For pictures, and for aiming at what slides: nothing announces an animation's end."""

        def is_still() -> bool:
            before = self.picture()
            time.sleep(STILL_SECONDS)
            return self.picture() == before

        wait_for(is_still, "the window to stop changing")

    def screenshot(self, path: str | Path, still: bool = True) -> None:
        """Saves the main window, with whatever covers it, as PNG."""
        if still:
            self.wait_until_still()
        Path(path).write_bytes(self.picture())
