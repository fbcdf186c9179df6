ui_sources += files('card.c', 'gallery.c')
ui_sources += gnome.compile_resources('gallery-resources', 'resources.xml', c_name: 'pg_gallery')
