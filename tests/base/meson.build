foreach name : ['encoding', 'error', 'escape', 'parallel', 'progress', 'search-limits', 'words']
  glib_tests += [['base', name, base_dep]]
endforeach

glib_tests += [
  ['base', 'bounded-read', fixtures_dep],
  ['base', 'json', [formats_reading_dep, json_dep]],
  ['base', 'runner', fixtures_dep],
  ['base', 'safe-write', fixtures_dep],
]
