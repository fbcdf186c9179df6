ui_sources = files(
  'application.c',
  'folded-entry.c',
  'frame.c',
  'gtk-workarounds.c',
  'job-bar.c',
  'keys.c',
  'kind-ui.c',
  'lazy-menu.c',
  'main.c',
  'message-bar.c',
  'row-model.c',
  'shortcuts.c',
  'split-paragraphs.c',
  'spot-icon.c',
  'text-view.c',
  'toasts.c',
  'transport.c',
  'widgets.c',
  'window-editing.c',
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
subdir('design')
subdir('dialogs')
subdir('export')
subdir('files')
subdir('gallery')
subdir('generate')
subdir('list')
subdir('mines')
subdir('modes')
subdir('panel')
subdir('present')
subdir('puyo')
subdir('reshape')
subdir('testdata')
subdir('tools')

app_program = executable(
  'popgrid',
  ui_sources,
  dependencies: [studio_dep, export_dep, judge_dep, gtk_dep, adwaita_dep],
  # Templates name our widgets, and GtkBuilder looks up their types among the program's symbols.
  export_dynamic: true,
  install: true,
)
