"""The README and the pages of docs, and the little of Markdown that their tests need."""

import re

from tree import ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").rglob("*.md"))]


def code_spans(text):
    return re.findall(r"`([^`\n]+)`", text)


def code_blocks(text):
    """The indented blocks, without their indentation."""
    blocks = re.findall(r"(?<=\n\n)(?: {4}.*\n+)+", text)
    return [re.sub(r"(?m)^ {4}", "", block).rstrip("\n") + "\n" for block in blocks]


def table_rows(text, heading):
    """Of the first table under the heading, each as a dictionary by the columns' names."""
    table = re.search(r"(?m)(^\|.*\n)+", text[text.index(f"# {heading}\n"):])[0]
    names, _, *rows = ([c.strip() for c in line.split("|")[1:-1]] for line in table.splitlines())
    return [dict(zip(names, row)) for row in rows]
