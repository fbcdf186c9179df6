"""The files that desktops and package systems read."""

import configparser
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from tree import BUILD, ROOT

APP_ID = "org.popgrid.Popgrid"
MIME_TYPE = "application/x-popgrid"
DESKTOP_FILE = BUILD / f"data/{APP_ID}.desktop"
METAINFO = BUILD / f"data/{APP_ID}.metainfo.xml"


def run(*command, **variables):
    """Returns the status and all that was printed."""
    result = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    return result.returncode, result.stdout + result.stderr


def desktop_entry():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(DESKTOP_FILE, encoding="utf-8")
    return parser["Desktop Entry"]


class Desktop(unittest.TestCase):
    def test_the_desktop_file_is_valid(self):
        self.assertEqual(run("desktop-file-validate", DESKTOP_FILE), (0, ""))

    def test_the_schema_is_valid(self):
        command = ["glib-compile-schemas", "--strict", "--dry-run", ROOT / "data"]
        self.assertEqual(run(*command), (0, ""))

    def test_the_metainfo_is_valid_but_for_a_home_page(self):
        """The project has no web address to give, for a home page or for screenshots.

        AppStream 0.16.1 leaves one pedantic hint, on the capital in the id. Later releases may ask
        for a home page, and note that they prefer <developer> to <developer_name>.
        """
        _, report = run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO)
        self.assertRegex(report, "Validation (was successful|failed)")
        faults = set(re.findall(r"^[EW]: \S+ (\S+)", report, re.MULTILINE))
        self.assertLessEqual(faults, {"url-homepage-missing"}, report)

    def test_the_files_name_each_other(self):
        metainfo, entry = ElementTree.parse(METAINFO), desktop_entry()
        self.assertEqual(metainfo.findtext("launchable"), DESKTOP_FILE.name)
        self.assertEqual(metainfo.findtext("provides/mediatype"), MIME_TYPE)
        self.assertEqual(entry["MimeType"], f"{MIME_TYPE};")

    def test_the_icons_have_their_sizes(self):
        name = desktop_entry()["Icon"]
        for path, size in [(f"scalable/apps/{name}", 128), (f"symbolic/apps/{name}-symbolic", 16)]:
            icon = ElementTree.parse(ROOT / f"data/icons/hicolor/{path}.svg").getroot()
            self.assertEqual(icon.get("viewBox"), f"0 0 {size} {size}")

    def test_a_document_is_known_by_its_name_or_its_content(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "mime/packages").mkdir(parents=True)
        (folder / "mime/packages/popgrid.xml").symlink_to(BUILD / f"data/{APP_ID}.mime.xml")
        data = {"XDG_DATA_HOME": str(folder)}
        self.assertEqual(run("update-mime-database", folder / "mime", **data), (0, ""))

        example = ROOT / "data/examples/welcome.popgrid"
        _, saved = run(BUILD / "src/cli/popgrid-cli", "convert", "--to=popgrid", example)
        for name, content, is_ours in [
            ("named.popgrid", "{}", True),
            ("saved", saved, True),
            ("compact", json.dumps(json.loads(saved), separators=(",", ":")), True),
            ("other", '{"format": "other"}', False),
            ("prose", 'It says "format": "popgrid".', False),
        ]:
            (folder / name).write_text(content)
            _, info = run("gio", "info", "-a", "standard::content-type", folder / name, **data)
            self.assertEqual(MIME_TYPE in info, is_ours, info)


class Packages(unittest.TestCase):
    def test_all_have_the_same_version(self):
        version = run(BUILD / "src/cli/popgrid-cli", "--version")[1].split()[-1]
        release = ElementTree.parse(METAINFO).find("releases/release")
        self.assertEqual(release.get("version"), version)
        self.assertEqual((ROOT / "debian/changelog").read_text().split()[1], f"({version})")

    def test_debian_asks_for_every_library(self):
        needs = (ROOT / "build-aux/packages.txt").read_text()
        libraries = set(re.findall(r"^build +library:\S+ +(\S+)", needs, re.MULTILINE))
        control = (ROOT / "debian/control").read_text()
        self.assertEqual(set(re.findall(r"^ (lib\S+-dev)\b", control, re.MULTILINE)), libraries)

    def test_the_flatpak_manifest_fits_the_project(self):
        manifest = json.loads((ROOT / f"build-aux/{APP_ID}.json").read_text())
        self.assertEqual(manifest["id"], APP_ID)
        self.assertEqual(manifest["command"], desktop_entry()["Exec"].split()[0])
        self.assertNotIn("--share=network", manifest["finish-args"])

        *libraries, popgrid = manifest["modules"]
        for library in libraries:
            self.assertRegex(library["sources"][0]["sha256"], "^[0-9a-f]{64}$")
            # The SDK's pkg-config does not look in lib64, which Meson and CMake would choose.
            self.assertRegex(" ".join(library["config-opts"]), r"(?i)libdir=lib\b")
        self.assertEqual((ROOT / "build-aux" / popgrid["sources"][0]["path"]).resolve(), ROOT)
        for option in re.findall(r"-D(\w+)=", " ".join(popgrid["config-opts"])):
            self.assertIn(f"option('{option}',", (ROOT / "meson_options.txt").read_text())
