ui_sources += files('generator-form.c', 'review-section.c', 'total-section.c')
ui_sources += gnome.compile_resources('position-resources', 'resources.xml', c_name: 'pg_position')
