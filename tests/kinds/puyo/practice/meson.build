glib_tests += [['kinds/puyo/practice', 'practice', puyo_fields_dep]]
