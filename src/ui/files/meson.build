ui_sources += files(
  'open-windows.c',
  'opening.c',
  'quitting.c',
  'recent.c',
  'recovering.c',
  'remark.c',
  'saving.c',
)
