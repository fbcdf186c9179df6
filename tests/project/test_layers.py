"""Each folder of src uses only the folders before it, and only ui uses GTK."""

import re
import subprocess
import unittest

from tree import BUILD, ROOT

LAYERS = [
    "core", "mines", "puyo", "formats", "render", "document", "export", "judge", "ui", "cli",
]
TOOLKIT = re.compile(r"gtk|gdk|gsk|adwaita")


def includes(layer):
    for path in sorted((ROOT / "src" / layer).rglob("*.[ch]")):
        for header in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', path.read_text(), re.M):
            yield path.relative_to(ROOT), header


class Layers(unittest.TestCase):
    def test_every_folder_is_a_layer(self):
        folders = [path.name for path in (ROOT / "src").iterdir() if path.is_dir()]
        self.assertCountEqual(folders, LAYERS)

    def test_no_layer_includes_a_later_one(self):
        faults = [
            f"{path} includes {header}"
            for index, layer in enumerate(LAYERS)
            for path, header in includes(layer)
            if header.split("/")[0] in ["..", *LAYERS[index + 1:]]
        ]
        self.assertEqual(faults, [])

    def test_only_the_window_includes_gtk(self):
        faults = [
            f"{path} includes {header}"
            for layer in LAYERS
            for path, header in includes(layer)
            if layer != "ui" and (TOOLKIT.match(header) or header.startswith("ui/"))
        ]
        self.assertEqual(faults, [])

    def test_the_command_line_does_not_link_gtk(self):
        libraries = subprocess.check_output(["ldd", BUILD / "src/cli/popgrid-cli"], text=True)
        self.assertIn("libglib", libraries)
        self.assertNotRegex(libraries, r"lib(gtk|adwaita)")
