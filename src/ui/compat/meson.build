ui_sources += files(
  'breakpoints.c',
  'drop-down.c',
  'focus.c',
  'frame.c',
  'gtk-workarounds.c',
  'list-view.c',
  'native-dialog.c',
  'paned.c',
  'text-view.c',
  'texture.c',
  'toast.c',
)
