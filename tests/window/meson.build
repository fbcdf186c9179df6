window_tests = [
  'algorithm',
  'check',
  'chords',
  'drawing',
  'files',
  'generate',
  'heat',
  'hints',
  'lessons',
  'list',
  'mistakes',
  'new',
  'no_guess',
  'pairs',
  'pictures',
  'play_pairs',
  'present',
  'recovery',
  'reshape',
  'solutions',
  'steps',
  'test_data',
  'tools',
  'try_it',
  'view',
  'wayland',
]
foreach name : window_tests
  python_tests += [['window', name, [app_program, compiled_schemas]]]
endforeach

drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk_dep)
python_tests += [['window', 'sharing', [app_program, compiled_schemas, drag_source]]]
