foreach name : ['cases', 'clicks', 'deductions', 'generator', 'heat', 'kind', 'play', 'repair', 'solver', 'trace']
  glib_tests += [['kinds/mines', name, kinds_dep]]
endforeach
glib_tests += [['kinds/mines', 'no-guess', [kinds_dep, json_cases_dep]]]

chord_paths_dep = declare_dependency(sources: files('chord-paths.c'), dependencies: kinds_dep)

glib_tests += [
  ['kinds/mines', 'chord-steps', kinds_dep],
  ['kinds/mines', 'chords', chord_paths_dep],
  ['kinds/mines', 'chords-cases', [chord_paths_dep, formats_dep, json_cases_dep]],
  ['kinds/mines', 'chords-plain', chord_paths_dep],
]
