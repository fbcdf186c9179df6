foreach name : ['cases', 'clicks', 'generator', 'heat', 'kind', 'play', 'solver', 'trace']
  glib_tests += [['mines', name, mines_dep]]
endforeach
glib_tests += [['mines', 'no-guess', [mines_dep, json_dep]]]
