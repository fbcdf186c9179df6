foreach name : ['cases', 'clicks', 'kind', 'solver']
  glib_tests += [['mines', name, mines_dep]]
endforeach
