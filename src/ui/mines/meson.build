ui_sources += files(
  'checks-section.c',
  'chords-section.c',
  'generator-form.c',
  'heat-section.c',
  'no-guess-section.c',
  'repair-section.c',
)
ui_sources += gnome.compile_resources('mines-resources', 'resources.xml', c_name: 'pg_mines')
