ui_sources += files('gallery.c', 'lesson-card.c', 'welcome-bar.c')
ui_sources += gnome.compile_resources('gallery-resources', 'resources.xml', c_name: 'pg_gallery')
