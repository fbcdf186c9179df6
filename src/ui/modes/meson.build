ui_sources += files('mode-area.c', 'mode-bar.c', 'mode-input.c', 'mode-panels.c')
ui_sources += gnome.compile_resources('modes-resources', 'resources.xml', c_name: 'pg_modes')
