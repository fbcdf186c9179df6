"""Usage: unittest-tap.py FILE [NAME...]

Runs the unittest cases of FILE, or those whose names hold a NAME, and reports them as TAP.
"""

import importlib
import sys
import unittest
from collections.abc import Iterator
from pathlib import Path


def cases_of(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for member in suite:
        if isinstance(member, unittest.TestSuite):
            yield from cases_of(member)
        else:
            yield member


def run_case(number: int, case: unittest.TestCase) -> bool:
    result = unittest.TestResult()
    unittest.TestSuite([case]).run(result)

    for failed, trace in result.errors + result.failures:
        print(failed, trace, sep="\n", file=sys.stderr)
    passed = result.wasSuccessful()
    skip = f" # SKIP {result.skipped[0][1]}" if passed and result.skipped else ""
    print(f"{'ok' if passed else 'not ok'} {number} {case.id()}{skip}", flush=True)
    return passed


def main(file: str, *names: str) -> int:
    sys.path.insert(0, str(Path(file).resolve().parent))
    suite = unittest.defaultTestLoader.loadTestsFromModule(importlib.import_module(Path(file).stem))
    cases = [case for case in cases_of(suite) if not names or any(n in case.id() for n in names)]

    print(f"1..{len(cases)}", flush=True)
    outcomes = [run_case(number, case) for number, case in enumerate(cases, 1)]
    return 0 if outcomes and all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
