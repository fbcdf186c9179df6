exercise_dep = declare_dependency(sources: files('exercise.c'), dependencies: formats_dep)

glib_tests += [
  ['fuzz', 'kept', exercise_dep],
  ['fuzz', 'round-trips', exercise_dep],
]

if get_option('fuzzer')
  executable(
    'fuzz-formats',
    'fuzz-formats.c',
    dependencies: [exercise_dep, support_dep],
    link_args: '-fsanitize=fuzzer',
  )
endif
