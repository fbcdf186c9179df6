foreach name : ['drawing', 'files', 'new', 'steps']
  python_tests += [['window', name, [app_program, compiled_schemas]]]
endforeach
