document_fixtures_dep = declare_dependency(
  link_with: static_library('fixtures', 'fixtures.c', dependencies: [document_dep, support_dep]),
  dependencies: document_dep,
)

foreach name : [
  'analysis',
  'chord-search',
  'document',
  'editor',
  'history',
  'interim-scene',
  'lessons',
  'modes',
  'overlays',
  'playback',
  'presentation',
  'presets',
  'recovery',
  'runner',
  'safe-write',
  'source',
  'spoilers',
  'studio',
  'watch',
]
  glib_tests += [['document', name, document_fixtures_dep]]
endforeach

glib_tests += [['document', 'nazo-play', [document_dep, nazo_games_dep]]]

storage_desk_dep = declare_dependency(
  sources: files('storage-desk.c'),
  dependencies: document_fixtures_dep,
)

glib_tests += [
  ['document', 'save-back', storage_desk_dep],
  ['document', 'storage', storage_desk_dep],
]
