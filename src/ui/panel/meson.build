ui_sources += files(
  'answer-view.c',
  'field.c',
  'step-list.c',
  'step-row.c',
)
ui_sources += gnome.compile_resources('panel-resources', 'resources.xml', c_name: 'pg_panel')
