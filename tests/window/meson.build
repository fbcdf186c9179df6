foreach name : ['drawing', 'files', 'new', 'reshape', 'steps']
  python_tests += [['window', name, [app_program, compiled_schemas]]]
endforeach
