mines_sources = files(
  'chords/board.c',
  'chords/chords.c',
  'chords/front.c',
  'chords/graph.c',
  'chords/order.c',
  'chords/patch.c',
  'chords/path.c',
  'chords/reduce.c',
  'chords/sieve.c',
  'chords/sweep.c',
  'chords/tiles.c',
  'chords/zini.c',
  'clicks.c',
  'groups.c',
  'mines.c',
  'play.c',
  'scenes.c',
  'search.c',
  'solver.c',
  'trace.c',
)

mines_deps = [core_dep]
mines_dep = declare_dependency(
  link_with: static_library('mines', mines_sources, dependencies: mines_deps),
  dependencies: mines_deps,
)
