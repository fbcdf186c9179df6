"""The guard that the monkey's program runs under."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from monkey.cage import CONFINE

REFUSED = 125


class Confine(unittest.TestCase):
    def setUp(self):
        self.outside = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.inside = self.outside / "inside"
        self.inside.mkdir()
        if (probe := self.run_confined("pass")).returncode == REFUSED:
            self.skipTest(f"this kernel lacks Landlock or seccomp: {probe.stderr}")

    def run_confined(self, code, folder=None):
        command = [CONFINE, folder or self.inside, sys.executable, "-ISc", f"import os\n{code}"]
        return subprocess.run(command, cwd=self.inside, capture_output=True, text=True)

    def assert_denied(self, code):
        self.assertIn("PermissionError", self.run_confined(code).stderr, code)

    def test_no_program_starts(self):
        self.assert_denied("os.execv('/bin/true', ['true'])")
        self.assert_denied("os.execve(os.open('/bin/true', os.O_RDONLY), ['true'], {})")
        self.assert_denied("os.posix_spawn('/bin/true', ['true'], {})")
        self.assert_denied("import subprocess; subprocess.run('true', shell=True)")

    def test_only_local_sockets_can_be_made(self):
        self.assert_denied("import socket; socket.socket(socket.AF_INET)")
        self.assert_denied("import socket; socket.socket(socket.AF_INET6)")
        local = self.run_confined("import socket; socket.socket(socket.AF_UNIX)")
        self.assertEqual(local.returncode, 0)

    def test_only_the_folder_can_be_written(self):
        kept = self.outside / "kept"
        kept.write_text("kept")
        (self.inside / "link").symlink_to(kept)
        for code in ("open('../new', 'w')", "open('link', 'w')", "os.remove('../kept')",
                     "os.mkdir('../new')", "os.rename('../kept', 'taken')"):
            self.assert_denied(code)
        self.run_confined("open('copy', 'w').write(open('../kept').read())")
        self.assertEqual((self.inside / "copy").read_text(), "kept")

    def test_nothing_runs_unguarded(self):
        result = self.run_confined("print('ran')", self.outside / "missing")
        self.assertEqual((result.returncode, result.stdout), (REFUSED, ""))
