foreach name : ['drawing', 'files', 'list', 'new', 'recovery', 'reshape', 'steps', 'tools', 'view']
  python_tests += [['window', name, [app_program, compiled_schemas]]]
endforeach
