foreach name : ['files', 'layers', 'scripts']
  python_tests += [['project', name, [cli_program, compiled_schemas, desktop_file]]]
endforeach

python_tests += [['project', 'translations', [cli_program, catalogues]]]
