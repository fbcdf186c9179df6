"""What an installed Popgrid must do, given nothing but the folder that it is in."""

import gettext
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import ROOT, Desktop, wait_for
from harness.accessible import Remote
from harness.popgrid import APP_ID
from harness.window import Window

LANGUAGES = re.sub("#.*", "", (ROOT / "po/LINGUAS").read_text()).split()
FILES = [
    "bash-completion/completions/popgrid",
    "bash-completion/completions/popgrid-cli",
    f"icons/hicolor/scalable/apps/{APP_ID}.svg",
    f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
    "man/man1/popgrid.1*",
    "man/man1/popgrid-cli.1*",
    f"metainfo/{APP_ID}.metainfo.xml",
    *(f"locale/{language}/LC_MESSAGES/popgrid.mo" for language in LANGUAGES),
]
SIGNATURES = {"png": b"\x89PNG", "pdf": b"%PDF", "svg": b"<?xml", "gif": b"GIF89a"}


def run(*command, **options):
    """Returns the output of a command that must succeed."""
    result = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, **options
    )
    if result.returncode != 0:
        raise AssertionError(f"{command} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


class InstalledTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def use(self, prefix, built_for=None):
        """`built_for` is where the programs expect to be, if that is not `prefix`."""
        self.assertEqual([name for name in FILES if not any(prefix.glob(f"share/{name}"))], [])
        self.desktop = self.enterContext(Desktop())
        self.desktop.environment.update(
            GIO_USE_VFS="local",
            PATH=f"{prefix}/bin:{self.desktop.environment['PATH']}",
            XDG_DATA_DIRS=f"{prefix}/share:/usr/share",
        )
        self.use_command_line()
        self.use_window()
        if built_for is not None:
            for program in prefix.glob("bin/*"):
                self.assertTrue(bytes(built_for / "share/locale") + b"\0" in program.read_bytes())
            self.desktop.environment["POPGRID_LOCALE_DIR"] = str(prefix / "share/locale")
        self.use_translations(prefix)

    def run_at_home(self, *command, **variables):
        return run(*command, cwd=self.desktop.home, env=self.desktop.environment | variables)

    def use_command_line(self):
        home = self.desktop.home
        (home / "input.txt").write_text("1\n3\n..*\n..*\n**.\n")
        self.assertEqual(self.run_at_home("popgrid-cli", "solve", "input.txt"), "#1 2\n")
        for suffix, signature in SIGNATURES.items():
            self.run_at_home("popgrid-cli", "export", "input.txt", "-o", f"board.{suffix}")
            self.assertEqual((home / f"board.{suffix}").read_bytes()[:len(signature)], signature)
        self.run_at_home("popgrid-cli", "generate", "puyo", "--chains=3", "-o", "chain.popgrid")
        # A check needs the warden, which is installed apart from the other programs.
        solution = shutil.copy(ROOT / "tests/judge/programs/puyo.py", home)
        self.run_at_home("popgrid-cli", "check", "--problem=boj11559", solution)

    def use_window(self):
        """Without its schema, it would not start."""
        app = Window(self.desktop, ["popgrid", self.desktop.home / "input.txt"], {})
        app.find("2 clicks", "label")
        icon = self.run_at_home("xprop", "-id", app.x_window, "32c", "_NET_WM_ICON")
        self.assertRegex(icon, r"= \d")

        # What a file manager does on a double click.
        self.run_at_home("gio", "open", "chain.popgrid")
        app.find("3 chains", "label")

        self.run_at_home("popgrid", "--new-window")
        wait_for(lambda: "Untitled" in app.titles().values(), "a new window")

        path = f"/{APP_ID.replace('.', '/')}/window/1"
        actions = Remote(self.desktop.bus, APP_ID, path)
        actions.call("org.gtk.Actions.Activate", "sava{sv}", "lessons", [], {})
        app.find("Chain Shapes")
        app.kill()

    def use_translations(self, prefix):
        # Gettext translates only in a real locale, and none need be installed.
        locale = {"LOCPATH": str(self.folder), "LC_ALL": "en_GB.UTF-8"}
        if LANGUAGES:
            run("localedef", "-i", "en_GB", "-f", "UTF-8", self.folder / locale["LC_ALL"])

        for language in LANGUAGES:
            translate = gettext.translation("popgrid", prefix / "share/locale", [language]).gettext
            variables = {**locale, "LANGUAGE": language}
            for text in ("Commands:", "Board"):
                self.assertNotEqual(translate(text), text)

            help_text = self.run_at_home("popgrid-cli", "--help", **variables)
            self.assertIn(translate("Commands:"), help_text)
            wait_for(lambda: not self.desktop.ask_bus("NameHasOwner", APP_ID), "the last to end")
            app = Window(self.desktop, ["popgrid"], variables)
            app.find(translate("Board"))
            app.kill()
