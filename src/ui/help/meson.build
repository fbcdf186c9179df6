ui_sources += files('help-window.c', 'manual-view.c', 'manual.c')
ui_sources += gnome.compile_resources(
  'help-resources',
  'resources.xml',
  source_dir: '../../../docs',
  c_name: 'pg_help',
)
