"""Where random input can do no harm."""

import os
import pwd
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from harness import AFTER_GTK_DIALOGS, Desktop, Popgrid
from harness.popgrid import BUILD

CONFINE = BUILD / "tests/window/confine"

# Openbox's usual keys and menus start programs.
BARE_OPENBOX = """\
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops><number>1</number></desktops>
  <theme><keepBorder>no</keepBorder></theme>
  <applications><application class="*"><decor>no</decor></application></applications>
  <keyboard/>
  <mouse>
    <context name="Client">
      <mousebind button="Left" action="Press">
        <action name="Focus"/><action name="Raise"/>
      </mousebind>
    </context>
  </mouse>
</openbox_config>
"""
GTK_SETTINGS = """\
[Settings]
gtk-cursor-blink=false
gtk-enable-animations={animations}
gtk-print-backends=file
gtk-titlebar-right-click=none
"""
# Random keys can open GTK's inspector, which the monkey can neither see nor leave.
NO_INSPECTOR = """\
[org/gtk/gtk4/settings/debug]
enable-inspector-keybinding=false
"""


def give_up_root() -> None:
    """Raises OSError or KeyError if it cannot."""
    if 0 in os.getresuid():
        nobody = pwd.getpwnam("nobody")
        os.setgroups([])
        os.setresgid(*[nobody.pw_gid] * 3)
        os.setresuid(*[nobody.pw_uid] * 3)


class Cage(Desktop):
    """A small desktop with no printer, no system bus and no way to start a program."""

    def __init__(self) -> None:
        super().__init__(1120, 740)

    def _make_home(self) -> None:
        super()._make_home()
        config = self._private / "openbox.xml"
        config.write_text(BARE_OPENBOX)
        self._window_manager += ["--config-file", config]
        self.environment.update(
            DBUS_SYSTEM_BUS_ADDRESS=f"unix:path={self._private}/no-system-bus",
            GTK_PRINT_BACKENDS="file",
            TMPDIR=str(self.home / ".tmp"),
        )

    def furnish(self, files: Sequence[Path], animations: bool) -> None:
        for folder in (".tmp", ".config/gtk-4.0", ".config/glib-2.0/settings"):
            (self.home / folder).mkdir(parents=True)
        settings = GTK_SETTINGS.format(animations=str(animations).lower())
        (self.home / ".config/gtk-4.0/settings.ini").write_text(settings)
        (self.home / ".config/glib-2.0/settings/keyfile").write_text(NO_INSPECTOR)
        for file in files:
            shutil.copyfile(file, self.home / file.name)


class CagedPopgrid(Popgrid):
    def __init__(self, cage: Cage, *files: str, dark: bool) -> None:
        # A fatal warning is a trap, and a hang ends in an abort. Both should leave a stack.
        options = AFTER_GTK_DIALOGS["ASAN_OPTIONS"] + ":handle_abort=1:handle_sigtrap=1"
        super().__init__(cage, *files, dark=dark, **AFTER_GTK_DIALOGS | {"ASAN_OPTIONS": options})

    def open_from_outside(self, path: Path) -> None:
        """As a file manager asks."""
        application, _ = self._actions("app.")
        application.call("org.freedesktop.Application.Open", "asa{sv}", [path.as_uri()], {})

    def _start(self, command: Sequence[str | Path]) -> subprocess.Popen[bytes]:
        return self.desktop.start(
            [CONFINE, self.desktop.home, *command], cwd=self.desktop.home,
            env=self._environment, stdout=self._log, stderr=self._log,
        )
