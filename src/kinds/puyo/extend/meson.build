kinds_sources += files(
  'draft.c',
  'extend.c',
  'insertions.c',
  'preview-scene.c',
  'preview.c',
)
