foreach name : ['cases', 'clicks', 'kind', 'solver', 'trace']
  glib_tests += [['mines', name, mines_dep]]
endforeach
