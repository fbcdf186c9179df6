"""The includes and the build keep to the table of layers in docs/architecture.md."""

import re
import subprocess
import unittest

from pages import code_spans, table_rows
from tree import BUILD, ROOT

PAGE = (ROOT / "docs/architecture.md").read_text()
TABLE = table_rows(PAGE, "Layers")
USES = {row["Folder"].strip("`"): code_spans(row["Uses"]) for row in TABLE}
ADDS = {row["Folder"].strip("`"): row["Adds"] for row in TABLE}

# The libraries of the table, by the start of their headers' names.
HEADERS = {
    "GTK": "gtk|gdk|gsk",
    "libadwaita": "adwaita",
    "cairo": "cairo",
    "Pango": "pango",
    "md4c": "md4c",
    "libpng": "png",
    "cgif": "cgif",
    "JSON-GLib": "json-glib",
}


def within_reach(layer):
    return {layer}.union(*map(within_reach, USES[layer]))


def includes(layer):
    for path in sorted((ROOT / "src" / layer).rglob("*.[ch]")):
        for header in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', path.read_text(), re.M):
            yield path.relative_to(ROOT), header


class Layers(unittest.TestCase):
    def test_every_folder_is_a_layer(self):
        folders = [path.name for path in (ROOT / "src").iterdir() if path.is_dir()]
        self.assertCountEqual(folders, USES)

    def test_the_build_links_what_the_table_says(self):
        for layer, uses in USES.items():
            recipe = (ROOT / "src" / layer / "meson.build").read_text()
            linked = set(re.findall(r"\b(\w+)_dep\b", recipe)) & set(USES) - {layer}
            self.assertCountEqual(linked, uses, layer)

    def test_every_link_is_used(self):
        for layer, uses in USES.items():
            headers = [header for _, header in includes(layer)]
            libraries = [library for library in HEADERS if library in ADDS[layer]]
            unused = set(uses) - {header.split("/")[0] for header in headers}
            unused |= {
                library
                for library in libraries
                if not any(re.match(HEADERS[library], header) for header in headers)
            }
            self.assertEqual(unused, set(), layer)

    def test_shared_code_names_no_kind(self):
        kinds = "|".join(path.name for path in (ROOT / "src/kinds").iterdir() if path.is_dir())
        naming = {
            str(path.relative_to(ROOT / "src"))
            for path in (ROOT / "src").rglob("*.[ch]")
            if not re.search(rf"/({kinds})[/.]", str(path.relative_to(ROOT)))
            if re.search(rf'#include "[\w/]*\b({kinds})/|\bpg_({kinds})_', path.read_text())
        }
        rows = table_rows(PAGE, "Where kinds are named")
        places = tuple(place for row in rows for place in code_spans(row["Place"]))
        self.assertEqual(sorted(name for name in naming if not name.startswith(places)), [])
        unused = [place for place in places if not any(name.startswith(place) for name in naming)]
        self.assertEqual(unused, [])

    def test_no_layer_includes_one_out_of_its_reach(self):
        faults = [
            f"{path} includes {header}"
            for layer in USES
            for path, header in includes(layer)
            if header.split("/")[0] in {"..", *USES} - within_reach(layer)
        ]
        self.assertEqual(faults, [])

    def test_no_layer_includes_a_library_out_of_its_reach(self):
        faults = [
            f"{path} includes {header}"
            for layer in USES
            for path, header in includes(layer)
            for library, start in HEADERS.items()
            if re.match(start, header)
            if not any(library in ADDS[lower] for lower in within_reach(layer))
        ]
        self.assertEqual(faults, [])

    def test_the_command_line_does_not_link_gtk(self):
        libraries = subprocess.check_output(["ldd", BUILD / "src/cli/popgrid-cli"], text=True)
        self.assertIn("libglib", libraries)
        self.assertNotRegex(libraries, r"lib(gtk|adwaita)")
