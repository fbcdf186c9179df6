ui_sources += files('actions.c', 'caption-bar.c', 'fullscreen.c')
ui_sources += gnome.compile_resources('present-resources', 'resources.xml', c_name: 'pg_present')
