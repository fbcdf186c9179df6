ui_sources += files(
  'design-page.c',
)
ui_sources += gnome.compile_resources('design-resources', 'resources.xml', c_name: 'pg_design')
