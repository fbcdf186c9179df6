ui_sources += files(
  'file-chooser.c',
  'number-row.c',
  'question.c',
  'size-form.c',
)
ui_sources += gnome.compile_resources('dialogs-resources', 'resources.xml', c_name: 'pg_dialogs')
