core_sources = files(
  'attempts.c',
  'collection.c',
  'cpu.c',
  'effort.c',
  'error.c',
  'escape.c',
  'flood.c',
  'grid.c',
  'kind.c',
  'parallel.c',
  'progress.c',
  'puzzle.c',
  'rect.c',
  'scene.c',
  'search-log.c',
  'shapes.c',
  'timeline.c',
  'trace.c',
  'words.c',
)

core_deps = [gio_dep, math_dep]
core_dep = declare_dependency(
  link_with: static_library(
    'core',
    core_sources,
    dependencies: core_deps,
    include_directories: src_include,
  ),
  dependencies: core_deps,
  include_directories: src_include,
)
