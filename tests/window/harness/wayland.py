"""Popgrid under Wayland. Headless Weston has no pointer or keyboard, so it is driven by actions."""

import re
from pathlib import Path

from .desktop import Desktop
from .popgrid import Popgrid
from .waiting import wait_for

SOCKET = "popgrid-wayland"
# In the protocol's log. Later releases of libwayland write "#" for "@".
NEW_FRAME = re.compile(r"-> wl_surface[@#]\d+\.attach\(wl_buffer")


class WaylandDesktop(Desktop):
    def _start_screen(self) -> None:
        self.start([
            "weston", "--no-config", "--backend=headless-backend.so", "--use-pixman",
            f"--socket={SOCKET}", f"--width={self.screen.width}", f"--height={self.screen.height}",
        ])
        wait_for((self._private / SOCKET).exists, "the compositor")
        self.environment["WAYLAND_DISPLAY"] = SOCKET


class WaylandPopgrid(Popgrid):
    def __init__(self, desktop: WaylandDesktop, *files: Path) -> None:
        super().__init__(desktop, *files, GDK_BACKEND="wayland", WAYLAND_DEBUG="client")

    def _own_active_window(self) -> str:
        return SOCKET  # Without a keyboard there is no focus to wait for.

    def frames_drawn(self) -> int:
        self.assert_running()
        return len(NEW_FRAME.findall(self.log()))
