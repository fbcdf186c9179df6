puyo_sources = files(
  'bitboard.c',
  'caption.c',
  'gravity.c',
  'groups.c',
  'kind.c',
  'links.c',
  'plain.c',
  'puyo.c',
  'scenes.c',
  'solver.c',
)

puyo_dep = declare_dependency(
  link_whole: static_library(
    'puyo',
    puyo_sources,
    dependencies: core_dep.partial_dependency(compile_args: true, includes: true),
  ),
  dependencies: core_dep,
)
