formats_sources = files(
  'budget.c',
  'cells.c',
  'file.c',
  'formats.c',
  'intake.c',
  'json-check.c',
  'json-fields.c',
  'json.c',
  'link-scan.c',
  'links.c',
  'judge-write.c',
  'judges.c',
  'popgrid-mines.c',
  'popgrid-puyo.c',
  'popgrid-read.c',
  'popgrid-write.c',
  'puyo-json.c',
  'puyo-sites/ishikawa.c',
  'puyo-sites/nexus.c',
  'puyo-sites/pon2.c',
  'puyo-sites/puyop.c',
  'puyo-sites/site-read.c',
  'puyo-sites/site-write.c',
  'rounds-write.c',
  'text-blocks.c',
  'text-boards.c',
  'text-cases.c',
  'text-formats.c',
  'text-lines.c',
  'text-write.c',
  'text.c',
)

gio_unix_dep = dependency('gio-unix-2.0', include_type: 'system')

formats_deps = [mines_dep, puyo_dep, gio_unix_dep]
formats_dep = declare_dependency(
  link_with: static_library('formats', formats_sources, dependencies: formats_deps),
  dependencies: formats_deps,
)
