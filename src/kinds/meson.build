kinds_sources = files('kinds.c', 'slide.c')

subdir('mines')
subdir('position')
subdir('puyo')

kinds_deps = [paint_dep]
kinds_dep = declare_dependency(
  link_with: static_library('kinds', kinds_sources, dependencies: kinds_deps),
  dependencies: kinds_deps,
)
