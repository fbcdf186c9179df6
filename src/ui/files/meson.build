ui_sources += files(
  'expiring-bar.c',
  'opening.c',
  'quitting.c',
  'recent.c',
  'recovering.c',
  'saving.c',
)
