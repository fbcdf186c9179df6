"""Drives the real window as a user would. In a script of your own:

    from harness import Desktop, Popgrid

    with Desktop() as desktop:
        app = Popgrid(desktop, "board.txt", dark=True)
        app.drag_cells((1, 1), (3, 3))
        app.wait_for_answer("7 clicks")
        app.screenshot("board.png")

POPGRID_BUILD_DIR names the build folder, unless that is build/. Build all of its targets first.
POPGRID_RENDERER=gl draws with OpenGL, as on most desktops, in place of the quicker cairo.
"""

from .case import WindowTest
from .desktop import LEFT, MIDDLE, RIGHT, Desktop
from .popgrid import AFTER_GTK_DIALOGS, ROOT, Popgrid
from .waiting import wait_for, wait_until_equal

__all__ = [
    "AFTER_GTK_DIALOGS", "Desktop", "LEFT", "MIDDLE", "Popgrid", "RIGHT", "ROOT", "WindowTest",
    "wait_for", "wait_until_equal",
]
