ui_sources += files('practice-panel.c')
ui_sources += gnome.compile_resources('practice-resources', 'resources.xml', c_name: 'pg_practice')
