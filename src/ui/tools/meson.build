ui_sources += files(
  'actions.c',
  'drawing.c',
  'palette.c',
)
ui_sources += gnome.compile_resources('tools-resources', 'resources.xml', c_name: 'pg_tools')
