kinds_sources += files(
  'draft.c',
  'extend.c',
  'insertions.c',
)
