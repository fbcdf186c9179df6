ui_sources += files(
  'choice-list.c',
  'design-page.c',
  'search-status.c',
  'overlay-chooser.c',
)
ui_sources += gnome.compile_resources('design-resources', 'resources.xml', c_name: 'pg_design')
