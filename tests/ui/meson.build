# Only what needs no display. The widgets are tested through the window.
viewport_dep = declare_dependency(
  sources: files('../../src/ui/board/viewport.c'),
  dependencies: paint_dep,
)

glib_tests += [['ui', 'viewport', viewport_dep]]
