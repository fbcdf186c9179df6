base_sources = files(
  'bounded-read.c',
  'cpu.c',
  'encoding.c',
  'error.c',
  'escape.c',
  'json/check.c',
  'json/fields.c',
  'json/json.c',
  'json/writer.c',
  'line-cursor.c',
  'parallel.c',
  'posix/file-lock.c',
  'posix/files.c',
  'posix/locale.c',
  'posix/priority.c',
  'posix/safe-write.c',
  'posix/streams.c',
  'posix/termination.c',
  'progress.c',
  'properties.c',
  'runner.c',
  'search-limits.c',
  'words.c',
)

base_deps = [gio_dep, gio_unix_dep, math_dep, declare_dependency(include_directories: src_include)]
base_dep = declare_dependency(
  link_with: static_library('base', base_sources, dependencies: base_deps),
  dependencies: base_deps,
)
