render_sources = files(
  'art.c',
  'badge.c',
  'digits.c',
  'flat.c',
  'heat-art.c',
  'logic-marks.c',
  'marks.c',
  'mines-art.c',
  'painter.c',
  'pen.c',
  'puyo-art.c',
  'puyo-hints.c',
  'puyo-pieces.c',
  'puyo-shapes.c',
  'puyo-tray.c',
  'raster.c',
  'specks.c',
  'sprites.c',
)

render_deps = [mines_dep, puyo_dep, pangocairo_dep]
render_dep = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_deps),
  dependencies: render_deps,
)
