ui_sources += files(
  'design-page.c',
  'figures-section.c',
  'overlay-chooser.c',
  'result-grid.c',
  'scene-picture.c',
  'search-status.c',
)
ui_sources += gnome.compile_resources('design-resources', 'resources.xml', c_name: 'pg_design')
