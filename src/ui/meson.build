ui_sources = files(
  'accessible.c',
  'actions.c',
  'application.c',
  'component.c',
  'frame-timer.c',
  'job-bar.c',
  'keys.c',
  'kind-ui.c',
  'labels.c',
  'lazy-bin.c',
  'lazy-menu.c',
  'progress-bar.c',
  'settings.c',
  'shortcuts.c',
  'spot-icon.c',
  'style.c',
  'textures.c',
  'transport.c',
  'window.c',
)
ui_sources += gnome.compile_resources(
  'resources',
  'resources.xml',
  source_dir: ['icons', '../../data'],
  c_name: 'pg',
)

subdir('board')
subdir('check')
subdir('collection')
subdir('compat')
subdir('design')
subdir('dialogs')
subdir('export')
subdir('files')
subdir('gallery')
subdir('generate')
subdir('grading')
subdir('help')
subdir('laser')
subdir('lesson')
subdir('mines')
subdir('modes')
subdir('panel')
subdir('position')
subdir('present')
subdir('puyo')
subdir('reshape')
subdir('shell')
subdir('testdata')
subdir('tools')

ui_deps = [studio_dep, export_dep, judge_dep, gtk_dep, adwaita_dep]
# Templates name our widgets, and GtkBuilder looks their types up among the program's symbols. So
# the whole library is linked, and a program that uses it exports its symbols.
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, dependencies: ui_deps),
  link_args: system == 'win32' ? '-Wl,--export-all-symbols' : '-Wl,--export-dynamic',
  dependencies: ui_deps,
)

app_program = executable(
  'popgrid',
  'main.c',
  program_resources['popgrid'],
  dependencies: ui_dep,
  win_subsystem: 'windows',
  install: true,
)
