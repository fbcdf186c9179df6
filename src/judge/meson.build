judge_sources = files(
  # Problems

  # Mistakes

  # Programs

  # Checking
  'verdict.c',

  # Test data
)

judge_dep = declare_dependency(
  link_with: static_library('judge', judge_sources, dependencies: document_dep),
  dependencies: document_dep,
)
