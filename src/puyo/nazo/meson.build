puyo_sources += files(
  'game.c',
  'goal-words.c',
  'referee.c',
)
