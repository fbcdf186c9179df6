"""The scripts in build-aux, with stand-ins for the tools that would change the machine."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from tree import BUILD, ROOT


class ScriptTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="with space ")))


class Run(ScriptTest):
    def setUp(self):
        super().setUp()
        self.tools = self.folder / "bin"
        self.build = self.folder / "build"
        self.tools.mkdir()
        for tool in ("cat", "dirname", "grep", "readlink", "sort", "xargs", "echo"):
            (self.tools / tool).symlink_to(shutil.which(tool))
        for tool in ("meson", "ninja"):
            self.fake(self.tools / tool, "")
        self.fake(self.build / "src/ui/popgrid", 'echo "$GSETTINGS_SCHEMA_DIR"; cat "$@"')
        (self.build / "src/cli").symlink_to(BUILD / "src/cli")
        (self.folder / "my board.txt").write_text("..*\n..*\n**.\n")

    def fake(self, path, script):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    def be_debian(self, lacking="nothing", user=0):
        self.fake(self.tools / "dpkg-query", f'[ "$3" = {lacking} ] || echo installed')
        self.fake(self.tools / "id", f"echo {user}")
        for tool in ("apt-get", "env"):
            self.fake(self.tools / tool, f'echo "ran {tool} $*"')

    def run_script(self, *arguments, **variables):
        environment = {k: v for k, v in os.environ.items() if "DISPLAY" not in k}
        environment.update(variables, PATH=str(self.tools), POPGRID_BUILD_DIR=str(self.build))
        command = [ROOT / "build-aux/run", *arguments]
        return subprocess.run(
            command, cwd=self.folder, env=environment, capture_output=True, text=True
        )

    def test_without_a_display_it_answers_the_examples(self):
        self.be_debian()
        result = self.run_script()
        self.assertEqual((result.returncode, result.stdout), (0, "11\n4\n"))
        self.assertIn("no display", result.stderr)
        self.assertNotIn("apt-get", result.stderr)

    def test_without_a_display_it_answers_a_relative_path(self):
        self.be_debian()
        self.assertEqual(self.run_script("my board.txt").stdout, "2\n")

    def test_with_a_display_it_starts_the_window(self):
        self.be_debian()
        result = self.run_script("my board.txt", WAYLAND_DISPLAY="unused")
        self.assertEqual(result.stdout, f"{self.build}/data\n..*\n..*\n**.\n")

    def test_root_installs_without_sudo(self):
        self.be_debian(lacking="gettext")
        result = self.run_script()
        self.assertIn("missing packages: gettext\n", result.stderr)
        self.assertRegex(result.stderr, r"ran env .*apt-get .*install .* gettext\n")

    def test_a_user_installs_with_sudo(self):
        self.be_debian(lacking="gettext", user=1000)
        self.fake(self.tools / "sudo", 'echo "ran sudo $*"')
        self.assertRegex(self.run_script().stderr, r"ran sudo .*apt-get .*install .* gettext\n")

    def test_a_user_without_sudo_gets_the_command(self):
        self.be_debian(lacking="gettext", user=1000)
        result = self.run_script()
        self.assertEqual(result.returncode, 1)
        self.assertIn("apt-get install gettext\n", result.stderr)

    def test_other_systems_get_the_names(self):
        result = self.run_script()
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"dnf install .*gtk4-devel")
        self.assertNotIn("meson", result.stderr)


class CountTests(ScriptTest):
    def count(self, *programs, tap=None):
        log = self.folder / "testlog.json"
        log.write_text("".join(json.dumps({"result": r, "stdout": s}) + "\n" for r, s in programs))
        command = [sys.executable, ROOT / "build-aux/count-tests.py", log]
        if tap is not None:
            (self.folder / "more.tap").write_text(tap)
            command += ["--tap", self.folder / "more.tap"]
        result = subprocess.run(command, capture_output=True, text=True)
        return result.returncode, result.stdout.splitlines()

    def test_cases_are_counted_singly(self):
        counted = self.count(("OK", "1..3\nok 1 a\nok 2 b # SKIP why\nok 3 c\n"), ("OK", "no TAP"))
        self.assertEqual(counted, (0, ["1 skipped", "3 passed, 0 failed"]))

    def test_a_failed_case_counts_once(self):
        self.assertEqual(self.count(("FAIL", "ok 1\nnot ok 2\n")), (1, ["1 passed, 1 failed"]))

    def test_a_crash_after_the_last_case_fails(self):
        self.assertEqual(self.count(("ERROR", "1..1\nok 1\n")), (1, ["1 passed, 1 failed"]))

    def test_a_tap_file_counts_and_must_be_whole(self):
        for tap, total in [
            ("1..2\nok 1\nok 2\n", "3 passed, 0 failed"),
            ("1..2\nok 1\nnot ok 2\n", "2 passed, 1 failed"),
            ("1..2\nok 1\n", "2 passed, 1 failed"),
            ("", "1 passed, 1 failed"),
        ]:
            self.assertEqual(self.count(("OK", "ok 1\n"), tap=tap)[1], [total])

    def test_no_results_is_a_failure(self):
        status, lines = self.count()
        self.assertEqual((status, lines[-1]), (1, "0 passed, 1 failed"))
