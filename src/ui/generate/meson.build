ui_sources += files('dialog.c', 'form.c')
ui_sources += gnome.compile_resources('generate-resources', 'resources.xml', c_name: 'pg_generate')
