ui_sources += files(
  'answer-view.c',
  'code-view.c',
  'field.c',
  'mistake-card.c',
  'mistake-choice.c',
  'pages.c',
  'step-list.c',
  'step-row.c',
  'steps-page.c',
  'trace-view.c',
)
ui_sources += gnome.compile_resources('panel-resources', 'resources.xml', c_name: 'pg_panel')
