"""One run of the program, from its start to its report of leaks."""

import re
import signal
import subprocess
import time
from collections import Counter
from contextlib import suppress
from random import Random
from tempfile import NamedTemporaryFile

from gi.repository import GLib

from harness import LEFT, MIDDLE, RIGHT
from harness.accessible import Box
from harness.desktop import Point
from harness.waiting import PATIENCE

from . import material
from .cage import CagedPopgrid
from .hands import WHEEL_DOWN, WHEEL_UP, Hands
from .sight import Control, Sight, locate

GESTURES_PER_LOOK = 30  # A look costs the program more than all of them.
GESTURES_IN_DIALOG = 8
MOST_WINDOWS = 4
WINDOW_BUTTONS = re.compile("Close|Minimize|Maximize")
OF_A_DOCUMENT = ["Board", "Main Menu"]  # An empty one lacks the first, and a slide the second.
ITEMS = ("list item", "grid cell")
GIVING_UP = re.compile("_?Discard.*")
MENUS = [
    "Main Menu", "Main Menu", "Edit", "Edit", "Share", "Share", "Showing", "Showing", "New Board",
    "View", "Symmetry", "Playback Speed", "Puzzle Menu", "Pairs Menu",
]


class Session:
    """`reached` counts how often each control was used, and the monkey prefers the rarer ones."""

    def __init__(
        self, app: CagedPopgrid, hands: Hands, random: Random, reached: Counter[str]
    ) -> None:
        self.app = app
        self.hands = hands
        self.random = random
        self.reached = reached
        self.sight = Sight()
        self.controls: list[Control] = []
        self.targets: list[tuple[Control, Box]] = []
        self.area = self.board = app.desktop.screen
        self.title = ""
        self.n_windows = 1

    def play(self, n_events: int) -> None:
        """Raises AssertionError if the program crashes, complains, hangs or leaks."""
        end = self.hands.counts.total() + n_events
        while self.hands.counts.total() < end and self._look():
            self._act()
        self._quit()

    # Looking

    def _look(self) -> bool:
        """Sends the batch and waits for the program. False if that has ended."""
        self.hands.flush()
        self.controls = []
        try:
            windows = self.app.application.children
        except GLib.Error:
            self._wait_for_end()
            return False
        self.n_windows = len(windows)
        desktop = self.app.desktop
        with suppress(GLib.Error, subprocess.CalledProcessError):  # It closed meanwhile.
            active = desktop.active_window()
            if not (title := self.app.active_title()):
                self._wake()
                return True
            if title != self.title:
                self.hands.latest.append(f"in the window {title!r}")
            self.title = title
            for window in [w for w, its in self.app.titles().items() if its == title][-1:]:
                outer, inner = desktop.window_box(active), window.box
                border = (outer.width - inner.width) // 2  # Drawn by GTK in place of a shadow.
                self.area = inner._replace(x=outer.x + border, y=outer.y + border)
                self.controls = self.sight.controls(window)
        return True

    def _wake(self) -> None:
        """The windows may all be minimised. Openbox may then still name one that has gone."""
        time.sleep(0.2)
        if not self.app.active_title():
            search = ["search", "--class", "popgrid"]
            self.app.desktop.xdotool(*search, "windowactivate", "%@", check=False)

    def _wait_for_end(self) -> None:
        try:
            self.app.process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            self._report_hang("it hangs")

    def _report_hang(self, what: str) -> None:
        with NamedTemporaryFile(prefix="monkey-", suffix=".png", delete=False) as file:
            file.write(self.app.desktop.picture(self.app.desktop.screen))
        self.app.process.send_signal(signal.SIGABRT)  # ASan then prints the stack.
        self.app.process.wait(PATIENCE)
        raise AssertionError(f"{what}, as {file.name} shows:\n{self.app.log()}")

    def _having(self, role: str) -> list[Control]:
        return [control for control in self.controls if control.role == role]

    def _has_button(self, pattern: str) -> bool:
        return any(re.fullmatch(pattern, control.name) for control in self._having("button"))

    def _locate(self, controls: list[Control]) -> dict[Control, Box]:
        """On the screen."""
        x, y = self.area[:2]
        return {c: box._replace(x=box.x + x, y=box.y + y) for c, box in locate(controls).items()}

    def _point_in(self, box: Box) -> Point:
        return box.x + self.random.randint(0, box.width), box.y + self.random.randint(0, box.height)

    def _is_in_dialog(self) -> bool:
        return self.n_windows > 1 and not any(c.name in OF_A_DOCUMENT for c in self.controls)

    @staticmethod
    def _label(control: Control) -> str:
        name = "" if control.role in ITEMS else control.name
        return f"{control.role}: {re.sub(r'[0-9][0-9,]*', 'N', name)}"

    def _choose(self, controls: list[Control], count: int) -> list[tuple[Control, Box]]:
        """Up to `count` usable ones."""
        labels = [self._label(control) for control in controls]
        twins = Counter(labels)
        weights = [
            (0.02 if WINDOW_BUTTONS.fullmatch(control.name) else 1)
            / twins[label] ** 0.5 / (1 + min(self.reached[label], 60))
            for control, label in zip(controls, labels)
        ]
        drawn = self.random.choices(controls, weights, k=3 * count + 3) if controls else []
        return list(self._locate(drawn).items())[:count]

    # Acting

    def _act(self) -> None:
        chance = self.random.random()
        in_menu = [control for control in self.controls if control.in_menu]
        if not self.controls:
            self.hands.press(self.random.choice(["Escape", "Tab", "Return"]))
        elif in_menu and chance < 0.8:
            self._activate(in_menu)
        elif self.n_windows > MOST_WINDOWS:
            self._close()
        elif self._is_in_dialog() and self._has_button("_?(Open|Save) .*"):
            self._answer_chooser()
        elif self._is_in_dialog():
            self._gesture({self._aim: 10, self._move_focus: 3, self._type: 1, self._drag: 1,
                           self._click_anywhere: 1, self._turn_wheel: 1})
            if chance < 0.4:
                self.hands.press("Escape" if chance < 0.25 else "Return")
        elif chance < 0.25 and locate(self._having("progress bar")):
            self.reached["closing a window that shows progress"] += 1
            self._close()
        elif chance > 0.95:
            self.random.choice([self._interrupt_search, self._interrupt_export])()
        else:
            if chance > 0.6:
                self._activate(self._having("button"))
            self._gesture({self._aim: 30, self._press: 20, self._draw: 14, self._move_focus: 4,
                           self._click_anywhere: 4, self._drag: 3, self._turn_wheel: 3,
                           self._type: 2, self._paste: 2, self._turn_page: 3, self._leave: 2,
                           self._search: 1, self._press_window_key: 0.4}, GESTURES_PER_LOOK)
            if chance < 0.3:
                self._open_menu()

    def _gesture(self, weights: dict, count: int = GESTURES_IN_DIALOG) -> None:
        gestures = self.random.choices(list(weights), weights.values(), k=count)
        self.targets = self._choose(self.controls, gestures.count(self._aim) + 1)
        boards = [grid for grid in self._having("grid") if grid.name == "Board"]
        self.board = next(iter(self._locate(boards).values()), self.area)
        for gesture in gestures:
            gesture()

    def _activate(self, controls: list[Control]) -> None:
        """As a screen reader does, since GTK 4.8 misreports places in popovers. Not an event."""
        for control, _ in self._choose(controls, 1):
            self.reached[self._label(control)] += 1
            self.hands.latest.append(f"activate: {self._label(control)}")
            with suppress(GLib.Error):
                control.widget.activate()

    def _aim(self) -> None:
        if not self.targets:
            return
        control, box = self.targets.pop()
        point = self._point_in(box)
        if point[1] > self.area.y + self.area.height or point[1] < self.area.y:
            for _ in range(3):
                button = WHEEL_UP if point[1] < self.area.y else WHEEL_DOWN
                self.hands.click((point[0], self.area.y + self.area.height * 3 // 4), button)
            return
        self.reached[self._label(control)] += 1
        button = self.random.choices([LEFT, RIGHT], [12, 1])[0]
        held = self._held() if control.role in ITEMS else ""  # This selects several puzzles.
        for _ in range(self.random.choices([1, 2], [8, 1])[0]):
            self.hands.click(point, button, held, self._label(control))
        if control.role in ("text box", "search box", "spin button"):
            self._type()
        elif control.role == "combo box":
            self.hands.press(*["Down"] * self.random.randrange(4), "Return")

    def _held(self) -> str:
        return self.random.choices(["", "shift", "ctrl"], [8, 1, 1])[0]

    def _button(self) -> int:
        return self.random.choices([LEFT, RIGHT, MIDDLE], [10, 3, 1])[0]

    def _draw(self) -> None:
        if self.random.random() < 0.5:
            self.hands.click(self._point_in(self.board), self._button(), self._held(), "board")
        else:
            self._drag(self.board)

    def _drag(self, box: Box | None = None) -> None:
        box = box or self.random.choice([self.area, *(its for _, its in self.targets)])
        points = [self._point_in(box) for _ in range(self.random.randint(2, 4))]
        if self.random.random() < 0.2:
            points.append(self._point_in(self.area))
        key = self.random.choice(material.EDITING_KEYS) if self.random.random() < 0.2 else ""
        self.hands.drag(points, self._button(), self._held(), key)

    def _click_anywhere(self) -> None:
        self.hands.click(self._point_in(self.area), self._button(), self._held())

    def _turn_wheel(self) -> None:
        point, held = self._point_in(self.area), self._held()
        for _ in range(self.random.randint(1, 3)):
            self.hands.click(point, self.random.choice([WHEEL_UP, WHEEL_DOWN]), held)

    def _press(self) -> None:
        self.hands.press(*self.random.choices(material.EDITING_KEYS, k=self.random.randint(1, 4)))

    def _press_window_key(self) -> None:
        self.hands.press(self.random.choice(material.WINDOW_KEYS))

    def _move_focus(self) -> None:
        self.hands.press(*self.random.choices(material.FOCUS_KEYS, k=self.random.randint(1, 5)))

    def _open_menu(self) -> None:
        if not self._press_button(re.compile(self.random.choice(MENUS))):
            self.hands.press("shift+F10")

    def _leave(self) -> None:
        self.hands.press("Escape", "Escape")

    def _answer_chooser(self) -> None:
        """It is GTK's code, and slow, so the monkey does not linger."""
        if self._has_button("_?Open .*"):
            self.hands.press("ctrl+l")
            self.hands.type(self.random.choice(material.FILES).name)
        self.hands.press(self.random.choice(["Return", "Return", "Escape"]))

    def _turn_page(self) -> None:
        self.hands.press(self.random.choice(["alt+1", "alt+2", "alt+2", "alt+3"]))

    def _search(self) -> None:
        self.hands.press("ctrl+f")
        self.hands.type(self.random.choice(material.QUERIES))
        self.hands.press(self.random.choice(["Return", "Down", "Escape"]))

    def _type(self) -> None:
        self.hands.press("ctrl+a")
        self.hands.type(self.random.choice(material.WORDS))
        self.hands.press(self.random.choice(["Return", "Tab", "Escape"]))

    def _paste(self) -> None:
        self.hands.copy(material.clipping(self.random))
        self.hands.press("ctrl+v")

    # Closing

    def _look_until(self, condition, n_looks: int = 6) -> bool:
        return any(self._look() and condition() for _ in range(n_looks))

    def _open(self, document: bytes) -> bool:
        """In a window of its own, so that the program lives on when that closes."""
        path = self.app.desktop.home / f"slow-{self.hands.counts.total()}.popgrid"
        path.write_bytes(document)
        self.hands.latest.append(f"open: {path.read_text()[:400]}")
        with suppress(GLib.Error):  # The program has ended, and the next look asks why.
            self.app.open_from_outside(path)
        return self._look_until(lambda: path.stem in self.title and self._having("grid"))

    def _interrupt_search(self) -> None:
        if self._open(material.slow_to_search(self.random)):
            self.hands.press("alt+2")
            self._look()
            self._gesture({self._aim: 1}, 2)
            self.reached["closing a window with a slow search"] += 1
            self._close()

    def _interrupt_export(self) -> None:
        if not self._open(material.slow_to_export(self.random)):
            return
        document = self.title
        self.hands.press("ctrl+e")
        if not self._look_until(self._is_in_dialog):
            return
        self.controls = [c for c in self.controls if not re.search("Cancel|Export|Close", c.name)]
        self._gesture({self._aim: 1}, 3)
        for name in ("Export", "Save"):
            if not self._look_until(lambda: self._press_button(re.compile(f"_?{name}.*"))):
                return
        if self._look_until(lambda: self.title == document):
            self.reached["closing a window after starting an export"] += 1
            self._close()

    def _press_button(self, name: re.Pattern[str]) -> bool:
        named = [control for control in self._having("button") if name.fullmatch(control.name)]
        for control, box in self._locate(named).items():
            self.hands.click(box.centre, name=self._label(control))
            return True
        return False

    def _close(self) -> None:
        title = self.title
        self.hands.press("Escape" if self._is_in_dialog() else "ctrl+w")
        self._look_until(lambda: self._press_button(GIVING_UP) or self.title not in (title, ""), 3)

    def _await_another_window(self) -> None:
        """Or else the next Escape could cancel a question that is slow to come."""
        for _ in range(20):
            time.sleep(0.1)
            if self.app.active_title() != self.title:
                return

    def _quit(self) -> None:
        deadline = time.monotonic() + 2 * PATIENCE
        before = self.hands.latest.copy()
        while self._look():
            if time.monotonic() > deadline:
                self.hands.latest = before
                windows = list(self.app.titles().values())
                self._report_hang(f"it does not quit from {self.title!r} of {windows}")
            if not self._press_button(GIVING_UP):
                # In About, an Escape may only dismiss one of many toasts.
                can_quit = self.title == "About" or not self._is_in_dialog()
                self.hands.press("Escape", *(["ctrl+q"] if can_quit else []))
            self.hands.flush()
            self._await_another_window()
        self.app.assert_healthy()
