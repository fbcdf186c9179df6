ui_sources += files(
)
ui_sources += gnome.compile_resources('puyo-resources', 'resources.xml', c_name: 'pg_puyo')
