pictures_dep = declare_dependency(
  link_with: static_library(
    'pictures',
    'pictures.c',
    dependencies: [gio_dep, pangocairo_dep],
    include_directories: src_include,
  ),
  dependencies: [render_dep, mines_dep, puyo_dep],
)

foreach name : ['art', 'hints', 'marks', 'raster']
  glib_tests += [['render', name, pictures_dep]]
endforeach
