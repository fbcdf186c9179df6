mines_sources = files(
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
