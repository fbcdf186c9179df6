"""The lists that have to keep up with the code."""

import subprocess
import unittest

from tree import ROOT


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
