foreach name : ['cases', 'clicks', 'kind', 'play', 'solver', 'trace']
  glib_tests += [['mines', name, mines_dep]]
endforeach
