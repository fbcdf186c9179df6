datadir = get_option('datadir')

desktop_file = i18n.merge_file(
  input: f'@app_id@.desktop.in',
  output: f'@app_id@.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

install_subdir('icons/hicolor', install_dir: datadir / 'icons')

schema = files(f'@app_id@.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0/schemas')

# The uninstalled program finds this through GSETTINGS_SCHEMA_DIR.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
)
