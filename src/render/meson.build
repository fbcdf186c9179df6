render_sources = files(
  'art.c',
  'badge.c',
  'digits.c',
  'flat.c',
  'mines-art.c',
  'painter.c',
  'pen.c',
  'puyo-art.c',
  'puyo-pieces.c',
  'puyo-shapes.c',
  'raster.c',
  'sprites.c',
)

render_dep = declare_dependency(
  link_whole: static_library(
    'render',
    render_sources,
    dependencies: [
      core_dep.partial_dependency(compile_args: true, includes: true),
      pangocairo_dep,
    ],
  ),
  dependencies: [core_dep, pangocairo_dep],
)
