foreach name : ['cells', 'reshape']
  glib_tests += [['reshape', name, document_dep]]
endforeach
