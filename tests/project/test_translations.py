"""The catalogues keep up with the sources."""

import subprocess
import tempfile
import unittest

from tree import ROOT

LANGUAGES = [
    line for line in (ROOT / "po/LINGUAS").read_text().splitlines() if not line.startswith("#")
]


class Catalogues(unittest.TestCase):
    def assert_quiet(self, *command):
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_each_is_listed(self):
        self.assertEqual(sorted(path.stem for path in ROOT.glob("po/*.po")), LANGUAGES)

    def test_each_is_valid(self):
        for language in LANGUAGES:
            with self.subTest(language):
                self.assert_quiet("msgfmt", "--check", "-o/dev/null", ROOT / f"po/{language}.po")

    def test_each_has_all_the_messages_of_the_sources(self):
        with tempfile.NamedTemporaryFile(suffix=".pot") as template:
            extract = [ROOT / "build-aux/update-translations", "--print"]
            subprocess.run(extract, stdout=template, check=True)
            for language in LANGUAGES:
                with self.subTest(language, remedy="run build-aux/update-translations"):
                    catalogue = ROOT / f"po/{language}.po"
                    self.assert_quiet("msgcmp", "--no-fuzzy-matching", catalogue, template.name)
