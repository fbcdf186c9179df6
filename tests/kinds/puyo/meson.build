puyo_fields_dep = declare_dependency(
  link_with: static_library('fields', 'fields.c', dependencies: [kinds_dep, support_dep]),
  dependencies: kinds_dep,
)
nazo_puzzles_dep = declare_dependency(
  sources: files('nazo-puzzles.c'),
  dependencies: puyo_fields_dep,
)

glib_tests += [
  ['kinds/puyo', 'authoring', puyo_fields_dep],
  ['kinds/puyo', 'cases', [puyo_fields_dep, json_cases_dep]],
  ['kinds/puyo', 'generator', puyo_fields_dep],
  ['kinds/puyo', 'hints', puyo_fields_dep],
  ['kinds/puyo', 'kind', puyo_fields_dep],
  ['kinds/puyo', 'links', puyo_fields_dep],
  ['kinds/puyo', 'nazo-reorder', nazo_puzzles_dep],
  ['kinds/puyo', 'nazo-solver', nazo_puzzles_dep],
  ['kinds/puyo', 'nazo-steps', nazo_puzzles_dep],
  ['kinds/puyo', 'nazo-game', [nazo_games_dep, formats_dep, json_cases_dep]],
  ['kinds/puyo', 'rules', puyo_fields_dep],
  ['kinds/puyo', 'trace', puyo_fields_dep],
  ['kinds/puyo', 'twins', puyo_fields_dep],
]

subdir('extend')
subdir('practice')
subdir('refine')
