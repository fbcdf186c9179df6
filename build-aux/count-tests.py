"""Counts the single test cases in Meson's logs, where Meson itself counts whole programs."""

import argparse
import json
import re
import sys
from collections import Counter
from pathlib import Path

TAP_CASE = re.compile(r"^(ok|not ok)\b(.*)$", re.MULTILINE)
TAP_SKIP = re.compile(r"#\s*(SKIP|TODO)", re.IGNORECASE)
OUTCOMES = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def count_program(result: str, output: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for verdict, description in TAP_CASE.findall(output):
        if TAP_SKIP.search(description):
            counts["skipped"] += 1
        else:
            counts["passed" if verdict == "ok" else "failed"] += 1

    # A crash, a timeout or a leak fails the program without failing any of its cases.
    outcome = OUTCOMES.get(result, "failed")
    if not counts or (outcome == "failed" and not counts["failed"]):
        counts[outcome] += 1
    return counts


def count_log(path: Path) -> Counter[str]:
    lines = path.read_bytes().splitlines() if path.exists() else []
    if not lines:
        print(f"No tests ran: {path} has no results.")
        return Counter(failed=1)
    programs = map(json.loads, lines)
    return sum((count_program(p["result"], p.get("stdout", "")) for p in programs), Counter())


def count_tap(path: Path) -> Counter[str]:
    """For a program that Meson did not run. It has crashed if cases of its plan are missing."""
    output = path.read_text(errors="replace") if path.exists() else ""
    is_whole = f"1..{len(TAP_CASE.findall(output))}" in output.splitlines()
    return count_program("OK" if is_whole else "ERROR", output)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="+", type=Path, metavar="testlog.json")
    parser.add_argument("--tap", action="append", default=[], type=Path, metavar="FILE")
    parser.add_argument("--other-failures", type=int, default=0, metavar="N")
    arguments = parser.parse_args()

    counts = sum(map(count_log, arguments.logs), Counter(failed=arguments.other_failures))
    counts = sum(map(count_tap, arguments.tap), counts)
    if counts["skipped"]:
        print(f"{counts['skipped']} skipped")
    print(f"{counts['passed']} passed, {counts['failed']} failed")
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
