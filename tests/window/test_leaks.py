"""The harness must not excuse a leak of ours."""

import unittest

from harness.leaks import WHOLE_STACKS, without_foreign_leaks


def report(*frames):
    stack = [
        "__interceptor_malloc ../../../../src/libsanitizer/asan/asan_malloc_linux.cpp:69",
        "g_malloc (/lib/libglib-2.0.so.0+0x5a658)", *frames, "main ../src/ui/main.c:11",
    ]
    return "\n".join([
        "==7==ERROR: LeakSanitizer: detected memory leaks",
        *(f"    #{depth} 0x1 in {frame}" for depth, frame in enumerate(stack)),
        "SUMMARY: AddressSanitizer: 24 byte(s) leaked in 1 allocation(s).",
    ])


class Leaks(unittest.TestCase):
    def test_only_whole_stacks_without_our_code_are_excused(self):
        ours = report("pg_window_new ../../src/ui/window.c:40")
        foreign = report("g_list_prepend (/lib/libglib-2.0.so.0+0x50000)")
        self.assertEqual(without_foreign_leaks(ours, WHOLE_STACKS), ours)
        self.assertEqual(without_foreign_leaks(foreign, ""), foreign)
        self.assertEqual(without_foreign_leaks(f"WARNING\n{foreign}", WHOLE_STACKS), "WARNING\n")
