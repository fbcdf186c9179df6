document_sources += files(
  'mines-game.c',
  'mines-words.c',
  'mode.c',
  'nazo-play.c',
  'nazo-words.c',
  'puyo-lift.c',
  'puyo-quiz.c',
  'start-picker.c',
  'try-it.c',
)
