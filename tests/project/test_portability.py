"""What only POSIX has stays in the files that a port to another system replaces."""

import re
import unittest

from tree import ROOT

POSIX_INCLUDE = re.compile(
    r"^\s*#\s*include\s*<((?:unistd|fcntl|signal|poll|dirent|ftw|glib-unix)\.h"
    r"|sys/.+|gio/(?:gunix|gdesktopappinfo|gfiledescriptorbased).*)>",
    re.M,
)


class Portability(unittest.TestCase):
    def test_only_posix_files_include_posix_headers(self):
        faults = [
            f"{path.relative_to(ROOT)} includes {header}"
            for path in sorted((ROOT / "src").rglob("*.[ch]"))
            if "posix" not in str(path.relative_to(ROOT))
            for header in POSIX_INCLUDE.findall(path.read_text())
        ]
        self.assertEqual(faults, [])
