cli_sources = files(
  'check.c',
  'chords.c',
  'convert.c',
  'export.c',
  'generate-mines.c',
  'generate-puyo.c',
  'generate.c',
  'input.c',
  'job.c',
  'main.c',
  'nazo.c',
  'no-guess.c',
  'options.c',
  'output.c',
  'report.c',
  'search.c',
  'solve.c',
  'testdata.c',
  'write-pages.c',
)

cli_program = executable('popgrid-cli', cli_sources, dependencies: [export_dep, judge_dep, json_dep], install: true)
