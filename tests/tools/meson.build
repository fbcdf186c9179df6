foreach name : ['blocks', 'editing']
  glib_tests += [['tools', name, document_fixtures_dep]]
endforeach
