puyo_sources += files(
  'game.c',
  'goal-words.c',
  'landing.c',
  'referee.c',
  'replay.c',
)
