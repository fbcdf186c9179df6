ui_sources += files(
  'dialog.c',
  'form.c',
  'preview.c',
  'random-form.c',
  'resize-form.c',
  'swap-form.c',
)
ui_sources += gnome.compile_resources('reshape-resources', 'resources.xml', c_name: 'pg_reshape')
