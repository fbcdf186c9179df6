ui_sources += files(
  'opening.c',
  'saving.c',
)
