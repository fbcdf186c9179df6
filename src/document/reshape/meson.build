document_sources += files(
  'apply.c',
  'cells.c',
  'mines-shaper.c',
  'puyo-shaper.c',
  'reshape.c',
)
