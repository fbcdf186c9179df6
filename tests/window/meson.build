foreach name : ['drawing', 'files', 'new', 'reshape', 'steps', 'view']
  python_tests += [['window', name, [app_program, compiled_schemas]]]
endforeach
