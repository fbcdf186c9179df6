ui_sources += files(
  'actions.c',
  'dialog.c',
  'file-page.c',
  'page.c',
)
ui_sources += gnome.compile_resources('export-resources', 'resources.xml', c_name: 'pg_export')
