foreach name : ['compat', 'docs', 'files', 'layers', 'portability', 'scripts']
  python_tests += [['project', name, [cli_program]]]
endforeach

python_tests += [
  ['project', 'help', [cli_program, app_program]],
  ['project', 'locales', [cli_program, catalogues]],
  ['project', 'packaging', [cli_program, desktop_file, metainfo_file, mime_file]],
  ['project', 'translations', []],
]
