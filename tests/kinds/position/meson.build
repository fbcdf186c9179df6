plain_position_dep = declare_dependency(sources: files('plain.c'), dependencies: fixtures_dep)

glib_tests += [
  ['kinds/position', 'authoring', plain_position_dep],
  ['kinds/position', 'chances', [plain_position_dep, json_cases_dep]],
  ['kinds/position', 'proof', plain_position_dep],
  ['kinds/position', 'steps', plain_position_dep],
]
