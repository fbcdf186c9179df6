"""The lists and data files that have to keep up with the code."""

import subprocess
import unittest

from tree import BUILD, ROOT


class Files(unittest.TestCase):
    def test_potfiles_lists_all_translatable_text(self):
        wanted = subprocess.check_output([ROOT / "build-aux/update-potfiles", "--print"], text=True)
        listed = (ROOT / "po/POTFILES").read_text()
        self.assertEqual(listed, wanted, "run build-aux/update-potfiles")

    def test_meson_knows_every_test_file(self):
        forgotten = [
            str(path.relative_to(ROOT))
            for pattern in ("*/test-*.c", "*/test_*.py")
            for path in (ROOT / "tests").glob(pattern)
            if f"'{path.stem[len('test-'):]}'" not in (path.parent / "meson.build").read_text()
        ]
        self.assertEqual(forgotten, [])

    def test_the_desktop_file_is_valid(self):
        file = BUILD / "data/org.popgrid.Popgrid.desktop"
        result = subprocess.run(["desktop-file-validate", file], capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stdout + result.stderr), (0, ""))

    def test_the_schema_is_valid(self):
        command = ["glib-compile-schemas", "--strict", "--dry-run", ROOT / "data"]
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
