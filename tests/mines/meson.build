glib_tests += [['mines', 'kind', mines_dep]]
