window_tests = [
  'algorithm',
  'check',
  'chords',
  'drawing',
  'extend',
  'files',
  'generate',
  'grading',
  'heat',
  'help',
  'hidden',
  'hints',
  'lessons',
  'list',
  'mistakes',
  'new',
  'no_guess',
  'pairs',
  'panel',
  'pictures',
  'play_pairs',
  'positions',
  'practice',
  'present',
  'recovery',
  'renderer',
  'repair',
  'reshape',
  'sequence',
  'solutions',
  'starting',
  'steps',
  'test_data',
  'text_fields',
  'tools',
  'try_it',
  'view',
  'wayland',
]

# Xvfb brings libunwind, but not its headers. Without it, some tests are merely slower.
quick_stacks = []
libunwind = '-l:libunwind.so.8'
if 'address' in get_option('b_sanitize') and cc.has_function('unw_backtrace', args: libunwind)
  quick_stacks += shared_module(
    'quick-stacks',
    'quick-stacks.c',
    link_args: libunwind,
    override_options: ['b_sanitize=none'],
  )
endif

foreach name : window_tests
  python_tests += [['window', name, [app_program, compiled_schemas, quick_stacks]]]
endforeach

drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk_dep)
python_tests += [['window', 'sharing', [app_program, compiled_schemas, drag_source]]]

python_tests += [['window', 'leaks', []]]

if cc.has_header_symbol('sys/syscall.h', 'SYS_landlock_add_rule')
  confine = executable('confine', 'confine.c', override_options: ['b_sanitize=none'])
  python_tests += [['window', 'confine', [confine]]]
endif
