ui_sources += files(
  'open-button.c',
  'opening.c',
  'quitting.c',
  'recent.c',
  'recovering.c',
  'saving.c',
)
ui_sources += gnome.compile_resources('files-resources', 'resources.xml', c_name: 'pg_files')
