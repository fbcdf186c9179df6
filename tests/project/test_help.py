"""--help, the man pages and completion tell the same story, and need no display."""

import functools
import os
import re
import subprocess
import unittest

from tree import BUILD, ROOT

ENVIRONMENT = {name: value for name, value in os.environ.items() if "DISPLAY" not in name} | {
    "LC_ALL": "C.UTF-8",
    "PATH": f"{BUILD}/src/cli:{BUILD}/src/ui:{os.environ['PATH']}",
}
OPTION = re.compile(r"^ *(?:-\w, )?(--[a-z-]+)", re.MULTILINE)

# Calls a completion function as Bash does. Where that leaves the work to Readline, prints how.
COMPLETE = """
    . "$1" && shift
    compopt() { echo "<$2>"; }
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) word=${*: -1} previous=${*: -2:1}
    [[ $word == = ]] && word=
    "_${1//-/_}" "$1" "$word" "$previous"
    echo "${COMPREPLY[@]}"
"""


@functools.cache
def output(*command):
    return subprocess.check_output(command, env=ENVIRONMENT, text=True)


def help_of(command):
    return output(*command.split(), "--help")


def children(command):
    return re.findall(r"^  ([a-z][a-z-]*)  ", help_of(command), re.MULTILINE)


def commands(command="popgrid-cli"):
    """Those that take options, such as "popgrid-cli generate mines"."""
    below = [leaf for name in children(command) for leaf in commands(f"{command} {name}")]
    return below or [command]


def options(command):
    """GLib's own, such as --help-all, are left out."""
    return {name for name in OPTION.findall(help_of(command)) if not name.startswith("--help-")}


def formats():
    return re.search(r"--to=.*: (.*)", help_of("popgrid-cli convert"))[1].split(", ")


def man_sections(program):
    """The text under each heading. That of a command is cut before its arguments."""
    page = re.sub(r"\\f.|\\|\"", "", (BUILD / f"data/{program}.1").read_text())
    parts = re.split(r"^\.S[HS] ([a-z][a-z -]*?(?= [-\[A-Z]|$)|.*).*\n", page, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2]))


def man_options(text):
    return set(re.findall(r"^\.TP\n.*?(--[a-z-]+)", text, re.MULTILINE))


def complete(line):
    words = re.findall(r"=|[^ =]+|(?<= )$", line)
    script = ROOT / "data/completion" / words[0]
    return set(output("bash", "-c", COMPLETE, "bash", script, *words).split())


class Help(unittest.TestCase):
    def test_every_help_has_examples_with_real_options(self):
        for command in ["popgrid", "popgrid-cli", "popgrid-cli generate", *commands()]:
            examples = help_of(command).partition("\nExamples:\n")[2].partition("\n\n")[0]
            self.assertIn(f"  {command} ", examples)
            for example in re.split(r"[|\n]", examples.strip()):
                example = example.strip()
                (meant,) = [c for c in ["popgrid", *commands()] if example.startswith(f"{c} ")]
                used = {word for word in example.split() if re.match(r"--\w", word)}
                self.assertLessEqual(used, options(meant), example)

    def test_both_programs_tell_their_version(self):
        version = re.search(r"\bversion: '(.*?)'", (ROOT / "meson.build").read_text())[1]
        for program in ("popgrid", "popgrid-cli"):
            self.assertEqual(output(program, "--version"), f"{program} {version}\n")


class ManPages(unittest.TestCase):
    def test_they_are_valid(self):
        pages = [BUILD / "data/popgrid.1", BUILD / "data/popgrid-cli.1"]
        self.assertEqual(output("mandoc", "-Tlint", "-Wwarning", *pages), "")

    def test_the_window_has_the_options_of_its_help(self):
        self.assertEqual(man_options(man_sections("popgrid")["OPTIONS"]), options("popgrid"))

    def test_each_command_has_the_options_of_its_help(self):
        sections = man_sections("popgrid-cli")
        common = man_options(sections["COMMON OPTIONS"])
        self.assertLessEqual(common, set().union(*map(options, commands())))
        for command in commands():
            words = command.split()
            own = man_options(sections[" ".join(words[1:])])
            own |= man_options(sections[words[1]])
            self.assertLessEqual(own, options(command), command)
            self.assertLessEqual(options(command), own | common, command)

    def test_every_format_is_named(self):
        words = re.findall(r"[\w-]+", man_sections("popgrid-cli")["convert"])
        self.assertLessEqual(set(formats()), set(words))


class Completion(unittest.TestCase):
    def test_commands(self):
        self.assertEqual(
            complete("popgrid-cli "), {*children("popgrid-cli"), "--help", "--version"}
        )
        self.assertEqual(complete("popgrid-cli ch"), {"check", "chords"})
        kinds = {"mines", "puyo", "position"}
        self.assertEqual(complete("popgrid-cli generate "), kinds | {"--help"})

    def test_options(self):
        for command in ["popgrid", *commands()]:
            self.assertEqual(complete(f"{command} -"), options(command))

    def test_values_and_files(self):
        for line, wanted in {
            "solve --style ": "swea codejam plain",
            "solve --kind=": "mines puyo position",
            "solve --kind=pu": "puyo",
            "convert --to ": " ".join(formats()),
            "generate puyo --to pu": "puyop",
            "check --problem ": "swea1868 kickstart boj11559 mooyo",
            "check --problem mooyo -- popgrid-c": "popgrid-cli <default>",
            "check --problem mooyo -- node --kind ": "<default>",
            "nazo --threads ": "",
            "export --step ": "",
            "export --steps ": "<default>",
            "export -o ": "<default>",
            "testdata --output ": "<dirnames>",
            "solve we": "<default>",
            "nonsense --": "",
        }.items():
            self.assertEqual(complete(f"popgrid-cli {line}"), set(wanted.split()), line)
