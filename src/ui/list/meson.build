ui_sources += files('collection-pane.c', 'puzzle-list.c', 'puzzle-row.c', 'reordering.c')
ui_sources += gnome.compile_resources('list-resources', 'resources.xml', c_name: 'pg_list')
