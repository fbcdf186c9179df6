ui_sources += files(
  'actions.c',
  'clip.c',
  'clipboard.c',
  'drawing.c',
  'palette.c',
  'toolbar.c',
)
ui_sources += gnome.compile_resources(
  'tools-resources',
  'resources.xml',
  source_dir: 'icons',
  c_name: 'pg_tools',
)
