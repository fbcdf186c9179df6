"""Sends real events a batch at a time, and keeps a record of them."""

from collections import Counter, deque
from subprocess import PIPE

from harness import Desktop
from harness.desktop import Point

WHEEL_UP, WHEEL_DOWN = 4, 5
EVENTS_REMEMBERED = 120


class Hands:
    def __init__(self, desktop: Desktop) -> None:
        self.counts: Counter[str] = Counter()
        self.latest: deque[str] = deque(maxlen=EVENTS_REMEMBERED)
        self._desktop = desktop
        self._words: list[object] = []

    def _add(self, kind: str, what: str, words: list[object], held: str = "") -> None:
        self.counts[kind] += 1
        self.latest.append(f"{kind}: {held and held + '+'}{what}")
        if held:
            words = ["keydown", "--delay", 0, held, *words, "keyup", "--delay", 0, held]
        self._words += words

    def _move(self, point: Point) -> list[object]:
        screen = self._desktop.screen
        x, y = point
        return ["mousemove", min(max(x, 0), screen.width - 1), min(max(y, 0), screen.height - 1)]

    def press(self, *keys: str) -> None:
        for key in keys:
            self._add("keys", key, ["key", "--delay", 0, key])

    def type(self, text: str) -> None:
        self.press(*(f"U{ord(character):04X}" for character in text))

    def click(self, point: Point, button: int = 1, held: str = "", name: str = "") -> None:
        kind = "wheel turns" if button in (WHEEL_UP, WHEEL_DOWN) else "clicks"
        words = [*self._move(point), "click", "--delay", 0, button]
        self._add(kind, f"button {button} at {point} {name}", words, held)

    def drag(self, points: list[Point], button: int, held: str = "", key: str = "") -> None:
        """`key` is pressed before the button is let go."""
        words = [*self._move(points[0]), "mousedown", button]
        for point in points[1:]:
            words += [*self._move(point), "sleep", 0.005]
        words += [*(["key", "--delay", 0, key] if key else []), "mouseup", button]
        self._add("drags", f"button {button} through {points} {key}", words, held)

    def copy(self, data: bytes) -> None:
        self.latest.append(f"clipboard: {data[:400]!r}")
        owner = self._desktop.start(["xclip", "-quiet", "-selection", "clipboard"], stdin=PIPE)
        with owner.stdin:
            owner.stdin.write(data)

    def flush(self) -> None:
        words, self._words = self._words, []
        if words:
            self._desktop.xdotool(*words)
