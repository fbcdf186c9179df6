"""Each way to install gives a working program. build-aux/check-install runs this.

Every way configures, builds and installs a copy of the sources of its own, which is deleted before
the result is used.
"""

import shutil
import unittest
from pathlib import Path

from harness import ROOT
from installed import InstalledTest, run


class Install(InstalledTest):
    def setUp(self):
        super().setUp()
        self.sources = self.folder / "popgrid"
        self.prefix = self.folder / "usr"

    def clone(self):
        run("git", "clone", ROOT.as_uri(), self.sources)

    def configure(self):
        options = [f"--prefix={self.prefix}", "--buildtype=plain", "-Dtests=false"]
        run("meson", "setup", "build", *options, cwd=self.sources)

    def install_and_use(self):
        self.configure()
        run("meson", "install", "-C", "build", cwd=self.sources)
        shutil.rmtree(self.sources)
        self.use(self.prefix)

    def test_checkout(self):
        """The only way that sees changes which are not committed."""
        listing = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT)
        for name in listing.split("\0"):
            if (ROOT / name).is_file():
                (self.sources / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.sources / name)
        self.install_and_use()

    def test_git(self):
        self.clone()
        self.install_and_use()

    def test_tarball(self):
        self.clone()
        self.configure()
        run("meson", "dist", "-C", "build", "--no-tests", "--formats=gztar", cwd=self.sources)
        (tarball,) = self.sources.glob("build/meson-dist/*.tar.gz")
        tarball = tarball.rename(self.folder / tarball.name)
        shutil.rmtree(self.sources)

        self.sources.mkdir()
        run("tar", "-xf", tarball, "--strip-components=1", cwd=self.sources)
        self.install_and_use()

    @unittest.skipUnless(shutil.which("dpkg-buildpackage"), "this is not Debian")
    def test_debian(self):
        self.clone()
        run("dpkg-buildpackage", "--no-sign", "--build=binary", cwd=self.sources)
        shutil.rmtree(self.sources)

        (package,) = self.folder.glob("popgrid_*.deb")
        self.assertIn("libadwaita-1-0", run("dpkg-deb", "--field", package, "Depends"))
        run("dpkg-deb", "--extract", package, self.folder)

        # The system keeps these caches, by triggers that a real installation would set off.
        for tool, folder, cache in [
            ("glib-compile-schemas", "glib-2.0/schemas", "gschemas.compiled"),
            ("update-desktop-database", "applications", "mimeinfo.cache"),
            ("update-mime-database", "mime", "mime.cache"),
        ]:
            self.assertFalse((self.prefix / "share" / folder / cache).exists())
            run(tool, self.prefix / "share" / folder)
        self.use(self.prefix, built_for=Path("/usr"))
