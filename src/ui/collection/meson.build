ui_sources += files(
  'pane.c',
  'places.c',
  'reordering.c',
  'row-slot.c',
  'row.c',
  'selection-bar.c',
  'selection.c',
  'tags-form.c',
  'thumbnail.c',
  'view.c',
)
ui_sources += gnome.compile_resources(
  'collection-resources',
  'resources.xml',
  c_name: 'pg_collection',
)
