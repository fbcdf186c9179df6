judge_sources = files(
  # Problems
  'inputs.c',
  'inputs-mines.c',
  'inputs-puyo.c',
  'inputs-puyo-fields.c',
  'output.c',
  'plan.c',
  'problem.c',

  # Mistakes
  'mistakes-mines.c',
  'mistakes-puyo.c',
  'mistakes-looks.c',
  'mistakes-timeline.c',
  'mistakes.c',

  # Programs
  'program.c',
  'program-build.c',
  'program-files.c',
  'program-folders.c',
  'program-judge-files.c',
  'program-languages.c',
  'program-run.c',
  'program-source.c',
  'program-usage.c',
  'program-warden.c',

  # Checking
  'check.c',
  'naming.c',
  'shrink-mines.c',
  'shrink-moves.c',
  'shrink-puyo.c',
  'shrink.c',
  'trials.c',
  'verdict.c',
  'session.c',

  # Test data
  'testdata-table.c',
  'testdata.c',
)

judge_dep = declare_dependency(
  link_with: static_library('judge', judge_sources, dependencies: document_dep),
  dependencies: document_dep,
)
