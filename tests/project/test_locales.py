"""What people read follows their language. What programs read is the same in every locale."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from tree import BUILD, ROOT

EXAMPLE = ROOT / "data/examples/welcome.popgrid"
SCRIPTS = {"ko": "[가-힣]", "ja": "[ぁ-ヿ一-鿿]"}
# Its chain scores thousands of points, which a locale would group.
LONG_CHAIN = ["generate", "puyo", "--chains", "8", "--seed", "1"]
NAZO = ["generate", "puyo", "--chains", "2", "--pairs", "2", "--seed", "1"]
BOARDS = ["generate", "mines", "--size", "8x8", "--mines", "6", "--count", "2", "--seed", "1"]


class Locales(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        if not Path("/usr/share/i18n/locales/de_DE").exists():
            raise unittest.SkipTest("the sources of locales are not installed")
        # German has a decimal comma and groups digits. LANGUAGE then picks the words.
        build = ["localedef", "-i", "de_DE", "-f", "UTF-8", cls.folder / "de_DE.UTF-8"]
        subprocess.run(build, check=True)

    def run_cli(self, language, *arguments, input=b""):
        """With None for a language, runs in the plain locale."""
        environment = os.environ | {"POPGRID_LOCALE_DIR": str(BUILD / "po"), "LC_ALL": "C.UTF-8"}
        environment["LANGUAGE"] = language or ""
        if language is not None:
            environment |= {"LOCPATH": str(self.folder), "LC_ALL": "de_DE.UTF-8"}
        command = [BUILD / "src/cli/popgrid-cli", *arguments]
        return subprocess.run(command, env=environment, input=input, capture_output=True)

    def same_everywhere(self, *arguments, input=b"", status=0):
        plain = self.run_cli(None, *arguments, input=input)
        self.assertEqual(plain.returncode, status, plain.stderr)
        for language in SCRIPTS:
            with self.subTest(language, arguments=arguments):
                result = self.run_cli(language, *arguments, input=input)
                self.assertEqual((result.returncode, result.stdout), (status, plain.stdout))
        return plain.stdout

    def test_help_errors_and_explanations_are_translated(self):
        for language, script in SCRIPTS.items():
            with self.subTest(language):
                for text in (
                    self.run_cli(language, "solve", "--help").stdout,
                    self.run_cli(language, "solve", input=b"..*\n.*\n").stderr,
                    self.run_cli(language, "solve", "--steps", EXAMPLE).stdout,
                ):
                    self.assertRegex(text.decode(), script)

    def test_mines_answers_json_and_files(self):
        boards = self.same_everywhere(*BOARDS)
        for arguments in (
            ["solve", "--style", "swea"],
            ["solve", "--json", "--steps"],
            ["chords", "--json", "--time-limit", "600.5"],
            ["no-guess", "--json"],
            ["convert", "--to", "swea"],
        ):
            self.same_everywhere(*arguments, input=boards)
        lattice = ("*." * 30 + "\n") * 60
        answer = self.same_everywhere("solve", "--style", "codejam", input=lattice.encode())
        self.assertEqual(answer, b"Case #1: 1800\n")

    def test_puyo_answers_json_and_files(self):
        field = self.same_everywhere(*LONG_CHAIN)
        self.same_everywhere("convert", "--to", "boj", input=field)
        answer = self.same_everywhere("solve", "--json", "--steps", input=field)
        self.assertGreater(json.loads(answer)["score"], 1000)
        self.same_everywhere("nazo", "--json", input=self.same_everywhere(*NAZO))

    def test_tests_for_a_judge(self):
        def write(language):
            folder = self.folder / f"tests-{language}"
            self.run_cli(language, "testdata", "--problem", "boj11559", "-o", folder)
            return {path.relative_to(folder): path.read_bytes() for path in folder.glob("*/*/*")}

        plain = write(None)
        self.assertGreater(len(plain), 2)
        for language in SCRIPTS:
            self.assertEqual(write(language), plain, language)

    def test_a_check_in_json(self):
        """The program prints its locale's decimal sign, and the hint is one of our sentences."""
        program = (
            "import locale, sys; locale.setlocale(locale.LC_ALL, '');"
            "print(locale.str(0.5)); sys.exit(3)"
        )
        arguments = ["check", "--problem", "boj11559", "--json", "--time-limit", "60"]
        output = self.same_everywhere(*arguments, "--", sys.executable, "-c", program, status=1)
        result = json.loads(output)
        self.assertEqual(result["output"], "0.5\n")
        self.assertIn("The program ended with exit status 3.", result["hints"])
