"""What there is to click. One question at a time, as the harness asks, would be too slow."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gi.repository import Gio, GLib

from harness.accessible import WINDOW_COORDINATES, Accessible, Box, State
from harness.waiting import PATIENCE

WHOLE_CONTROLS = {
    "checkbox", "grid cell", "menu item", "progress bar", "radio", "search box", "slider",
    "spin button", "switch", "tab", "text box",
}
CONTROLS = WHOLE_CONTROLS | {"button", "combo box", "grid", "list item"}
LEAVES = WHOLE_CONTROLS | {"image", "label", "scroll bar", "separator"}
MOST_CHILDREN = 16
MOST_ROWS = 8


class Control(NamedTuple):
    widget: Accessible
    role: str
    name: str
    in_menu: bool


def _unpack(bus: Gio.DBusConnection, result: Gio.AsyncResult) -> Any:
    try:
        return bus.call_finish(result).unpack()[0]
    except GLib.Error:
        return None


def _ask_all(
    widgets: Sequence[Accessible], method: str, signature: str = "", *arguments: object
) -> dict[Accessible, Any]:
    """None stands for the answer of a widget that has gone."""
    interface, _, member = method.rpartition(".")
    parameters = GLib.Variant(f"({signature})", arguments)
    results = [{} for _ in widgets]
    for widget, result in zip(widgets, results):
        # The callback is not Python code, in which an interrupt would be lost.
        widget.bus.call(
            widget.owner, widget.path, interface, member, parameters, None, 0, PATIENCE * 1000,
            None, result.__setitem__,
        )
    while not all(results):
        GLib.MainContext.default().iteration(True)
    return {widget: _unpack(*result.popitem()) for widget, result in zip(widgets, results)}


def locate(controls: Sequence[Control]) -> dict[Control, Box]:
    """Within their window. Leaves out those that have gone, have no size or are insensitive."""
    widgets = list({control.widget for control in controls})
    boxes = _ask_all(widgets, "org.a11y.atspi.Component.GetExtents", "u", WINDOW_COORDINATES)
    shown = [widget for widget, box in boxes.items() if box and Box(*box).width > 0]
    states = _ask_all(shown, "org.a11y.atspi.Accessible.GetState")
    usable = {widget for widget in shown if (states[widget] or [0])[0] >> State.SENSITIVE & 1}
    return {c: Box(*boxes[c.widget]) for c in controls if c.widget in usable}


class Sight:
    """Remembers the widgets of one run of the program."""

    def __init__(self) -> None:
        self._roles: dict[Accessible, str] = {}
        self._names: dict[Accessible, str] = {}
        self._containers: dict[Accessible, list[Accessible]] = {}  # Of each window, as last seen.

    def _learn(self, widgets: Sequence[Accessible]) -> None:
        new = [widget for widget in widgets if widget not in self._roles]
        self._roles |= _ask_all(new, "org.a11y.atspi.Accessible.GetRoleName")
        self._names |= _ask_all(
            [widget for widget in new if self._roles[widget] in CONTROLS],
            "org.freedesktop.DBus.Properties.Get", "ss", "org.a11y.atspi.Accessible", "Name",
        )

    def controls(self, window: Accessible) -> list[Control]:
        get_children = "org.a11y.atspi.Accessible.GetChildren"
        families = _ask_all(self._containers.get(window, []), get_children)
        containers = self._containers[window] = []
        found = []
        level = {window: False}
        while level:
            self._learn(list(level))
            found += [
                Control(widget, self._roles[widget], self._names[widget] or "", in_menu)
                for widget, in_menu in level.items() if widget in self._names
            ]
            parents = [widget for widget in level if self._roles[widget] not in LEAVES]
            containers += parents
            families |= _ask_all([p for p in parents if p not in families], get_children)
            level = {
                Accessible(parent.bus, *child): level[parent] or self._roles[parent] == "menu"
                for parent in parents
                for child in (families[parent] or [])[:self._most_children(parent)]
            }
        return found

    def _most_children(self, parent: Accessible) -> int:
        return MOST_ROWS if self._roles[parent] in ("list", "grid") else MOST_CHILDREN
