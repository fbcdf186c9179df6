puyo_sources = files(
  'bitboard.c',
  'caption.c',
  'gravity.c',
  'groups.c',
  'kind.c',
  'link-numbers.c',
  'links.c',
  'plain.c',
  'puyo.c',
  'quiz.c',
  'round.c',
  'scenes.c',
  'score-sheet.c',
  'sentences.c',
  'solver.c',
  'trace.c',
  'tray.c',
  'what-if-scene.c',
  'what-if.c',
)

subdir('generator')
subdir('nazo')

puyo_deps = [core_dep]
puyo_dep = declare_dependency(
  link_with: static_library('puyo', puyo_sources, dependencies: puyo_deps),
  dependencies: puyo_deps,
)
