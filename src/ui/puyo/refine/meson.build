ui_sources += files('order-picture.c', 'variants-panel.c')
ui_sources += gnome.compile_resources('refine-resources', 'resources.xml', c_name: 'pg_refine')
