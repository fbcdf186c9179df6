ui_sources += files(
  'editing.c',
  'generator-form.c',
  'goal-editor.c',
  'goal-form.c',
  'pairs-section.c',
  'play-panel.c',
  'reorderings.c',
  'rules-form.c',
  'score-section.c',
  'solutions-section.c',
  'task-view.c',
  'turn-form.c',
  'turn-strip.c',
  'turn-tile.c',
)
ui_sources += gnome.compile_resources('puyo-resources', 'resources.xml', c_name: 'pg_puyo')

subdir('extend')
subdir('practice')
subdir('refine')
