puyo_fields_dep = declare_dependency(sources: files('fields.c'), dependencies: puyo_dep)
nazo_puzzles_dep = declare_dependency(
  sources: files('nazo-puzzles.c'),
  dependencies: puyo_fields_dep,
)

glib_tests += [
  ['puyo', 'authoring', puyo_fields_dep],
  ['puyo', 'cases', [puyo_fields_dep, json_cases_dep]],
  ['puyo', 'generator', puyo_fields_dep],
  ['puyo', 'hints', puyo_fields_dep],
  ['puyo', 'kind', puyo_fields_dep],
  ['puyo', 'links', puyo_fields_dep],
  ['puyo', 'nazo-reorder', nazo_puzzles_dep],
  ['puyo', 'nazo-solver', nazo_puzzles_dep],
  ['puyo', 'nazo-game', [nazo_games_dep, formats_dep, json_cases_dep]],
  ['puyo', 'rules', puyo_fields_dep],
  ['puyo', 'trace', puyo_fields_dep],
  ['puyo', 'twins', puyo_fields_dep],
]
