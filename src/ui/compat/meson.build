ui_sources += files(
  'breakpoints.c',
  'focus.c',
  'frame.c',
  'gtk-workarounds.c',
  'list-view.c',
  'text-view.c',
  'toast.c',
)
