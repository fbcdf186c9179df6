ui_sources += files(
  'actions.c',
  'dialog.c',
  'file-page.c',
  'page.c',
  'picture-order.c',
  'picture-page.c',
  'preview.c',
  'printing.c',
  'subject.c',
  'worksheet-page.c',
  'writing.c',
)
ui_sources += gnome.compile_resources('export-resources', 'resources.xml', c_name: 'pg_export')
