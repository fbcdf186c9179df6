cli_sources = files(
  'convert.c',
  'input.c',
  'main.c',
  'output.c',
  'report.c',
  'solve.c',
)

cli_program = executable('popgrid-cli', cli_sources, dependencies: document_dep, install: true)
