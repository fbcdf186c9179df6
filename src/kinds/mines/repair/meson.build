kinds_sources += files(
  'beam.c',
  'guesses.c',
  'mending.c',
  'moves.c',
  'preview-scene.c',
  'preview.c',
  'repair.c',
  'rounds.c',
  'steering.c',
  'trimming.c',
  'words.c',
)
