ui_sources += files('actions.c', 'mode-bar.c', 'mode-input.c')
ui_sources += gnome.compile_resources('modes-resources', 'resources.xml', c_name: 'pg_modes')
