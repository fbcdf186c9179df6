kinds_sources += files(
  'art.c',
  'chances.c',
  'fewest-clues.c',
  'json.c',
  'kind.c',
  'position.c',
  'proof.c',
  'shaper.c',
  'steps.c',
  'try-it.c',
)
