kinds_sources += files(
  'growth.c',
  'extend.c',
  'insertions.c',
  'preview-scene.c',
  'preview.c',
)
