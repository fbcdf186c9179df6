ui_sources += files(
  'open-windows.c',
  'opening.c',
  'quitting.c',
  'recent.c',
  'recovering.c',
  'note-bar.c',
  'saving.c',
)
