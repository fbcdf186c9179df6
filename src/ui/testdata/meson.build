ui_sources += files('dialog.c')
ui_sources += gnome.compile_resources('testdata-resources', 'resources.xml', c_name: 'pg_testdata')
