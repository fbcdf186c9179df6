cli_sources = files(
  'check.c',
  'convert.c',
  'export.c',
  'input.c',
  'job.c',
  'main.c',
  'output.c',
  'report.c',
  'solve.c',
  'testdata.c',
  'write-pages.c',
)

cli_program = executable('popgrid-cli', cli_sources, dependencies: [export_dep, judge_dep, json_dep], install: true)
