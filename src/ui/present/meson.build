ui_sources += files(
  'caption-bar.c',
  'fullscreen.c',
  'present-button.c',
  'slide-aside.c',
  'slide-heading.c',
  'slide-scale.c',
)
ui_sources += gnome.compile_resources('present-resources', 'resources.xml', c_name: 'pg_present')
