ui_sources += files(
  'actions.c',
)
