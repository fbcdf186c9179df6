foreach name : ['drawing', 'files', 'list', 'new', 'present', 'recovery', 'reshape', 'steps', 'tools', 'view']
  python_tests += [['window', name, [app_program, compiled_schemas]]]
endforeach

python_tests += [['window', 'lessons', [app_program, compiled_schemas]]]

drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk_dep)
python_tests += [['window', 'sharing', [app_program, compiled_schemas, drag_source]]]
python_tests += [['window', 'test_data', [app_program, compiled_schemas]]]
python_tests += [['window', 'check', [app_program, compiled_schemas]]]
python_tests += [['window', 'try_it', [app_program, compiled_schemas]]]
python_tests += [['window', 'pictures', [app_program, compiled_schemas]]]
python_tests += [['window', 'algorithm', [app_program, compiled_schemas]]]
python_tests += [['window', 'mistakes', [app_program, compiled_schemas]]]
