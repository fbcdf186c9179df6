"""The widgets as a screen reader sees them.

This speaks AT-SPI's D-Bus protocol itself: libatspi caches what it has seen, and cannot move to
another bus, while each test has a bus of its own.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from gi.repository import Gio, GLib

from .waiting import PATIENCE

REGISTRY = "org.a11y.atspi.Registry"
ROOT_PATH = "/org/a11y/atspi/accessible/root"
WINDOW_COORDINATES = 1  # GTK 4.8 logs a warning when asked for screen coordinates.
LABELLED_BY = 2
# Later releases of GTK tell more roles apart. The tests use the names of 4.8.
OLDER_ROLES = {"toggle button": "button"}


class State(IntEnum):
    CHECKED = 4
    FOCUSED = 12
    PRESSED = 20
    SELECTED = 23
    SENSITIVE = 24


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2


@dataclass(frozen=True)
class Remote:
    """An object on a bus."""

    bus: Gio.DBusConnection
    owner: str
    path: str

    def call(self, method: str, signature: str = "", *arguments: object) -> Any:
        """`method` starts with its interface. Returns its first result."""
        interface, _, member = method.rpartition(".")
        results = self.bus.call_sync(
            self.owner, self.path, interface, member, GLib.Variant(f"({signature})", arguments),
            None, Gio.DBusCallFlags.NO_AUTO_START, PATIENCE * 1000, None,
        ).unpack()
        return results[0] if results else None


class Accessible(Remote):
    """Any question raises GLib.Error once the widget is gone."""

    def _ask(self, method: str, signature: str = "", *arguments: object) -> Any:
        return self.call(f"org.a11y.atspi.{method}", signature, *arguments)

    def _get(self, interface: str, name: str) -> Any:
        return self.call(
            "org.freedesktop.DBus.Properties.Get", "ss", f"org.a11y.atspi.{interface}", name
        )

    @property
    def name(self) -> str:
        return self._name_in(self.role)

    def _name_in(self, role: str) -> str:
        name = self._get("Accessible", "Name")
        if not name and "menu item" in role:  # GTK 4.22 only points to their labels.
            labels = dict(self._ask("Accessible.GetRelationSet")).get(LABELLED_BY, [])
            return " ".join(Accessible(self.bus, *label).text for label in labels)
        # GTK 4.8 says the name of a labelled control twice, as in "_Save Save".
        doubled = re.fullmatch(r"(.+) \1", name.replace("_", "", 1))
        return doubled[1] if doubled and self._gtk_version() < (4, 12) else name

    def _gtk_version(self) -> tuple[int, ...]:
        version = Accessible(self.bus, self.owner, ROOT_PATH)._get("Application", "Version")
        return tuple(map(int, version.split(".")))

    @property
    def description(self) -> str:
        return self._get("Accessible", "Description")

    @property
    def role(self) -> str:
        role = self._ask("Accessible.GetRoleName")
        return OLDER_ROLES.get(role, role)

    @property
    def text(self) -> str:
        return self._ask("Text.GetText", "ii", 0, self._get("Text", "CharacterCount"))

    @property
    def box(self) -> Box:
        """Within the window. GTK 4.8 gets this wrong inside popovers: use activate() there."""
        box = Box(*self._ask("Component.GetExtents", "u", WINDOW_COORDINATES))
        if box.x < 0 and self.role == "window":  # Later releases count its border in.
            return box._replace(width=box.width + 2 * box.x, height=box.height + 2 * box.y)
        return box

    @property
    def children(self) -> list["Accessible"]:
        return [Accessible(self.bus, *child) for child in self._ask("Accessible.GetChildren")]

    def has(self, state: State) -> bool:
        return bool(self._ask("Accessible.GetState")[0] >> state & 1)

    def activate(self) -> None:
        self._ask("Action.DoAction", "i", 0)

    def set_text(self, text: str) -> None:
        self._ask("EditableText.SetTextContents", "s", text)

    def walk(self, depth: int = 0) -> Iterator[tuple["Accessible", str, str, int]]:
        """Each visible widget from here down, with its role, name and depth."""
        try:
            role = self.role
            name, children = self._name_in(role), self.children
        except GLib.Error:
            return  # It went away meanwhile.
        yield self, role, name, depth
        for child in children:
            yield from child.walk(depth + 1)

    def outline(self) -> str:
        """What there is to find, for a person who writes or repairs a test."""
        return "\n".join(f"{' ' * depth}{role}: {name}" for _, role, name, depth in self.walk())
