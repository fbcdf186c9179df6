ui_sources += files('extend-section.c')
ui_sources += gnome.compile_resources('extend-resources', 'resources.xml', c_name: 'pg_extend')
