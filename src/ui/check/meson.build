ui_sources += files(
  'actions.c',
  'check-page.c',
  'report.c',
)
ui_sources += gnome.compile_resources('check-resources', 'resources.xml', c_name: 'pg_check_page')
