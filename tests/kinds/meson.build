glib_tests += [['kinds', 'canonical-form', fixtures_dep], ['kinds', 'hints', pictures_dep], ['kinds', 'presets', fixtures_dep], ['kinds', 'reshape', studio_dep]]

subdir('mines')
subdir('position')
subdir('puyo')
