foreach name : ['cases', 'clicks', 'deductions', 'generator', 'heat', 'kind', 'play', 'solver', 'trace']
  glib_tests += [['mines', name, mines_dep]]
endforeach
glib_tests += [['mines', 'no-guess', [mines_dep, json_cases_dep]]]

chord_paths_dep = declare_dependency(sources: files('chord-paths.c'), dependencies: mines_dep)

glib_tests += [
  ['mines', 'chord-steps', mines_dep],
  ['mines', 'chords', chord_paths_dep],
  ['mines', 'chords-cases', [chord_paths_dep, formats_dep, json_cases_dep]],
  ['mines', 'chords-plain', chord_paths_dep],
]
