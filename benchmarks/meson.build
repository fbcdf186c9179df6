# Peers get the compiler's best, whatever the build type.
peer_options = ['optimization=3']

bfs = static_library('bfs', 'peers/bfs.c', override_options: peer_options)
programs = {
  'CLI': cli_program,
  'PEAK_MEMORY': executable('peak-memory', 'peak-memory.c'),
  'TEXTBOOK_MINES': executable(
    'textbook-mines',
    'peers/textbook-mines.c',
    link_with: bfs,
    override_options: peer_options,
  ),
  'TEXTBOOK_PUYO': executable(
    'textbook-puyo',
    'peers/textbook-puyo.c',
    override_options: peer_options,
  ),
}

bench_args = []
bench_needs = []
foreach name, program : programs
  bench_args += '-D@0@_PATH="@1@"'.format(name, program.full_path())
  bench_needs += program
endforeach

bench_args += [
  '-DBUILD_PATH="@0@"'.format(meson.project_build_root()),
  '-DSOURCE_PATH="@0@"'.format(meson.project_source_root()),
  '-DPYTHON_PATH="@0@"'.format(system_python.full_path()),
]
bench_needs += [
  app_program,
  compiled_schemas,
  executable('empty-window', 'peers/empty-window.c', dependencies: adwaita_dep),
  shared_module('probe', 'window/probe.c', dependencies: [gtk_dep, dependency('dl')]),
]

# Found by hand, since Debian has a pkg-config file only for the whole of OpenCV.
opencv_headers = '/usr/include/opencv4'
bench_peers = [bfs]
if (
  import('fs').exists(opencv_headers / 'opencv2/imgproc.hpp')
  and add_languages('cpp', required: false, native: false)
)
  cpp = meson.get_compiler('cpp')
  bench_peers += static_library(
    'opencv',
    'peers/opencv.cpp',
    cpp_args: ['-isystem', opencv_headers],
    dependencies: [cpp.find_library('opencv_imgproc'), cpp.find_library('opencv_core')],
    override_options: peer_options,
  )
  bench_args += '-DHAVE_OPENCV'
endif

bench_program = executable(
  'popgrid-bench',
  files(
    'chain.c',
    'clicks.c',
    'command.c',
    'harness.c',
    'inputs.c',
    'main.c',
    'positions.c',
    'searches.c',
    'solve.c',
    'window.c',
  ),
  c_args: bench_args,
  link_with: bench_peers,
  dependencies: [formats_dep, math_dep],
)

foreach name : ['clicks', 'chain', 'nazo', 'chords', 'no-guess', 'positions', 'solve', 'cores', 'window']
  benchmark(name, bench_program, args: name, depends: bench_needs, timeout: 1200, verbose: true)
endforeach

run_target('benchmark-table', command: bench_program, depends: bench_needs)
