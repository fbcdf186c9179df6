ui_sources = files(
  'application.c',
  'board/board-view.c',
  'board/cursor.c',
  'board/drawing.c',
  'board/navigation.c',
  'board/tiles.c',
  'board/viewport.c',
  'dialogs/file-chooser.c',
  'dialogs/question.c',
  'dialogs/size-form.c',
  'job-bar.c',
  'keys.c',
  'kind-ui.c',
  'list/puzzle-list.c',
  'list/puzzle-row.c',
  'main.c',
  'notice.c',
  'palette.c',
  'panel/answer-view.c',
  'panel/step-list.c',
  'panel/step-row.c',
  'row-model.c',
  'spot-icon.c',
  'transport.c',
  'widgets.c',
  'window-editing.c',
  'window-opening.c',
  'window-saving.c',
  'window.c',
)

ui_resources = gnome.compile_resources(
  'resources',
  'popgrid.gresource.xml',
  source_dir: ['templates', 'icons', '../../data'],
  c_name: 'pg',
)

app_program = executable(
  'popgrid',
  [ui_sources, ui_resources],
  dependencies: [document_dep, gtk_dep, adwaita_dep],
  # Templates name our widgets, and GtkBuilder looks up their types among the program's symbols.
  export_dynamic: true,
  install: true,
)
