ui_sources += files(
  'add-button.c',
  'focus-keeper.c',
  'history-buttons.c',
  'message-area.c',
  'message-bar.c',
  'start-page.c',
  'workspace.c',
)
ui_sources += gnome.compile_resources('shell-resources', 'resources.xml', c_name: 'pg_shell')
