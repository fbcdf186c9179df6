"""A run of the tests on the GL renderer must not pass on cairo unnoticed."""

import unittest

from harness import Desktop, Popgrid
from harness.window import RENDERERS


class Renderer(unittest.TestCase):
    def test_falling_back_to_cairo_is_a_failure(self):
        without_gl = RENDERERS["cairo"] | {"GSK_RENDERER": "gl"}
        with Desktop() as desktop, self.assertRaisesRegex(AssertionError, "Failed to realize"):
            Popgrid(desktop, **without_gl).assert_healthy()
