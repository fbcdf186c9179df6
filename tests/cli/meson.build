# Through this header, building the tests also builds the program that they run.
cli_path_header = custom_target(
  output: 'cli-path.h',
  command: [find_program('printf'), '#define PG_CLI_PATH "%s"', drive + cli_program.full_path()],
  capture: true,
  depends: cli_program,
)

cli_run_dep = declare_dependency(
  sources: cli_path_header,
  link_with: static_library(
    'run',
    ['run.c', cli_path_header],
    dependencies: [model_dep, json_cases_dep, support_dep],
  ),
  dependencies: [model_dep, json_cases_dep],
)

glib_tests += [
  ['cli', 'cases', cli_run_dep],
  ['cli', 'check', [cli_run_dep, fixtures_dep, faulty_dep]],
  ['cli', 'class', [cli_run_dep, fixtures_dep]],
  ['cli', 'convert', cli_run_dep],
  ['cli', 'export', [cli_run_dep, fixtures_dep]],
  ['cli', 'extend', cli_run_dep],
  ['cli', 'generate', cli_run_dep],
  ['cli', 'mines', cli_run_dep],
  ['cli', 'nazo', [cli_run_dep, fixtures_dep]],
  ['cli', 'positions', cli_run_dep],
  ['cli', 'refine', cli_run_dep],
  ['cli', 'repair', cli_run_dep],
  ['cli', 'solve', cli_run_dep],
  ['cli', 'testdata', [cli_run_dep, fixtures_dep]],
]

# This one needs a shell. Its twin is win32/test-console.c.
if system == 'posix'
  glib_tests += [['cli', 'outputs', [cli_run_dep, fixtures_dep]]]
endif
