formats_reading_dep = declare_dependency(
  link_with: static_library('reading', 'reading.c', dependencies: [formats_dep, support_dep]),
  dependencies: formats_dep,
)
text_forms_dep = declare_dependency(sources: files('text-forms.c'))
report_dep = declare_dependency(sources: files('../../src/cli/report.c'))

glib_tests += [
  ['formats', 'file', formats_reading_dep],
  ['formats', 'lesson', formats_reading_dep],
  ['formats', 'limits', formats_reading_dep],
  ['formats', 'links', formats_reading_dep],
  ['formats', 'mines-cases', [formats_reading_dep, json_cases_dep]],
  ['formats', 'mines-files', formats_reading_dep],
  ['formats', 'mines-replays', formats_reading_dep],
  ['formats', 'new-kind', [formats_reading_dep, report_dep]],
  ['formats', 'popgrid', formats_reading_dep],
  ['formats', 'positions', formats_reading_dep],
  ['formats', 'puyo-sites', [formats_reading_dep, json_cases_dep]],
  ['formats', 'text', formats_reading_dep],
  ['formats', 'text-dressed', [formats_reading_dep, text_forms_dep]],
  ['formats', 'text-write', formats_reading_dep],
  ['formats', 'writers', formats_reading_dep],
]
