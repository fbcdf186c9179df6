# An independent parser, for the cases that tests read and for checking Popgrid's own JSON.
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')

leaks = meson.current_source_dir() / 'leaks.supp'

# Tests for Windows run under Wine, where this machine's files are on the drive Z.
drive = system == 'win32' ? 'Z:' : ''

test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': drive + meson.current_source_dir(),
  'G_TEST_BUILDDIR': drive + meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LSAN_OPTIONS': f'suppressions="@leaks@":print_suppressions=0',
}

# Each folder adds its GLib test programs here, as [folder, name, dependencies]. The source of one is
# FOLDER/test-NAME.c, and its suite is the last part of the folder.
glib_tests = []

# The only cases that some of those run under Wine, by "SUITE/NAME".
wine_cases = {}

# Likewise for Python's unittest, as [suite, name, targets to build], with SUITE/test_NAME.py.
python_tests = []

# These spend their time in compilers and in the programs under check, so the sanitizers gain little.
compiling_tests = ['judge/check', 'judge/listings', 'judge/mutations', 'judge/verdicts']

subdir('support')
subdir('formats')
subdir('base')
subdir('model')
subdir('paint')
subdir('kinds')
subdir('fuzz')
subdir('document')
subdir('studio')
subdir('export')
subdir('judge')
subdir('ui')
subdir('cli')
if system == 'win32'
  subdir('win32')
else
  subdir('window')
  subdir('project')
endif

# Through env, Meson needs no Wine until a test runs.
launcher = find_program('env')

foreach glib_test : glib_tests
  folder = glib_test[0]
  name = glib_test[1]
  # Each kind has a suite of its own, which its subfolders join.
  suite = folder.split('/').get(1, folder)
  program = executable(
    f'test-@suite@-@name@',
    folder / f'test-@name@.c',
    dependencies: [glib_test[2], support_dep],
  )
  # Each chosen case is a test of its own, since GLib writes a wrong TAP plan for several.
  foreach case : wine_cases.get(f'@suite@/@name@', [''])
    test(
      name + case,
      system == 'win32' ? launcher : program,
      args: [system == 'win32' ? ['wine', program] : [], case == '' ? [] : ['-p', f'/@name@@case@']],
      suite: f'@suite@/@name@' in compiling_tests ? [suite, 'compiling'] : suite,
      env: test_env,
      protocol: 'tap',
      timeout: 1200,
    )
  endforeach
endforeach

# The system's own Python comes first, since it sees the system's modules.
system_python = find_program('/usr/bin/python3', 'python3')

foreach python_test : python_tests
  suite = python_test[0]
  name = python_test[1]
  test(
    name,
    system_python,
    args: ['-B', files('../build-aux/unittest-tap.py', suite / f'test_@name@.py')],
    suite: suite,
    depends: python_test[2],
    env: test_env + {'POPGRID_BUILD_DIR': meson.project_build_root()},
    protocol: 'tap',
    timeout: 1200,
  )
endforeach
