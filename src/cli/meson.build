cli_sources = files(
  'input.c',
  'main.c',
  'output.c',
  'report.c',
  'solve.c',
)

cli_program = executable('popgrid-cli', cli_sources, dependencies: formats_dep, install: true)
