ui_sources += files(
  'opening.c',
  'quitting.c',
  'recent.c',
  'recovering.c',
  'note-bar.c',
  'saving.c',
)
