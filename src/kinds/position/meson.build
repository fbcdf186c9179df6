kinds_sources += files(
  'art.c',
  'chances.c',
  'fewest-clues.c',
  'generator.c',
  'json.c',
  'kind.c',
  'position.c',
  'proof.c',
  'review.c',
  'shaper.c',
  'steps.c',
  'try-it.c',
)
