puyo_fields_dep = declare_dependency(sources: files('fields.c'), dependencies: puyo_dep)

glib_tests += [
  ['puyo', 'authoring', puyo_fields_dep],
  ['puyo', 'cases', [puyo_fields_dep, json_dep]],
  ['puyo', 'generator', puyo_fields_dep],
  ['puyo', 'hints', puyo_fields_dep],
  ['puyo', 'kind', puyo_fields_dep],
  ['puyo', 'links', puyo_fields_dep],
  ['puyo', 'nazo-solver', puyo_fields_dep],
  ['puyo', 'nazo-game', [nazo_games_dep, formats_dep, json_dep]],
  ['puyo', 'rules', puyo_fields_dep],
  ['puyo', 'trace', puyo_fields_dep],
  ['puyo', 'twins', puyo_fields_dep],
]
