document_sources += files(
  'mines-game.c',
  'mode.c',
  'puyo-lift.c',
  'puyo-quiz.c',
  'try-it.c',
)
