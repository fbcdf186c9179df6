puyo_sources += files(
  'goal-words.c',
)
