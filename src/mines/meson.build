mines_sources = files(
  'clicks.c',
  'groups.c',
  'mines.c',
  'scenes.c',
  'search.c',
  'solver.c',
)

mines_dep = declare_dependency(
  link_whole: static_library(
    'mines',
    mines_sources,
    # Headers only: Meson would copy the objects of a whole-linked library into this one.
    dependencies: core_dep.partial_dependency(compile_args: true, includes: true),
  ),
  dependencies: core_dep,
)
