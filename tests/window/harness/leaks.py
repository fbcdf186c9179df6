"""Tells Popgrid's leaks from those of the libraries."""

import re
from pathlib import Path

REPORT = re.compile(r"==\d+==ERROR: LeakSanitizer.*?leaked in \d+ allocation\(s\)\.", re.DOTALL)
# GLib abandons its first table of quarks on outgrowing it. Its stack shows only g_malloc().
QUARK_TABLE = ": 16384 byte(s) leaked in 1 allocation(s)."
OUR_FRAME = re.compile(r"\bsrc/(?!libsanitizer/|ui/main\.c)\S+\.c:\d+")
WHOLE_STACKS = "fast_unwind_on_malloc=0:malloc_context_size=24"


def whole_stacks(build: Path) -> dict[str, str]:
    """Variables for a program that will use GTK's dialogs or paste, both of which leak a little."""
    library = build / "tests/window/libquick-stacks.so"
    if not library.exists():
        return {"ASAN_OPTIONS": WHOLE_STACKS}
    return {"ASAN_OPTIONS": f"{WHOLE_STACKS}:verify_asan_link_order=0", "LD_PRELOAD": str(library)}


def without_foreign_leaks(log: str, asan_options: str) -> str:
    """Debian strips GTK, so leaks.supp cannot name most of its functions. Given whole stacks, a
    report is excused if none of them passes through our code."""

    def judge(report: re.Match[str]) -> str:
        if WHOLE_STACKS in asan_options:
            return report[0] if OUR_FRAME.search(report[0]) else ""
        return "" if report[0].endswith(QUARK_TABLE) else report[0]

    return REPORT.sub(judge, log)
