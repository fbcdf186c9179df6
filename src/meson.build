config = configuration_data()
config.set_quoted('PG_APP_ID', app_id)
config.set_quoted('PG_VERSION', meson.project_version())
config.set_quoted('PG_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('PG_LIBEXEC_DIR', get_option('prefix') / get_option('libexecdir'))
prefix_from_bin_dir = '.'
foreach folder : get_option('bindir').split('/')
  prefix_from_bin_dir = prefix_from_bin_dir / '..'
endforeach
config.set_quoted('PG_LIBEXEC_FROM_BIN_DIR', prefix_from_bin_dir / get_option('libexecdir'))
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# Each layer is a library that names the layers it may use. Its tests link against those alone,
# so a call to a later layer fails the build.
subdir('base')
subdir('model')
subdir('paint')
subdir('kinds')
subdir('formats')
subdir('document')
subdir('studio')
subdir('export')
subdir('judge')
subdir('ui')
subdir('cli')
