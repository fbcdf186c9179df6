document_sources += files(
  'selection.c',
  'strokes.c',
  'tools.c',
)
