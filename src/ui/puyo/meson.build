ui_sources += files(
  'editing.c',
  'goal-editor.c',
  'goal-form.c',
  'pairs-section.c',
  'slide-task.c',
  'task-view.c',
  'turn-form.c',
  'turn-strip-input.c',
  'turn-strip.c',
  'turn-tile.c',
  'reorderings.c',
  'solutions-section.c',
  'score-section.c',
)
ui_sources += gnome.compile_resources('puyo-resources', 'resources.xml', c_name: 'pg_puyo')
