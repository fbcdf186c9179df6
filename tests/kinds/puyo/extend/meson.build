glib_tests += [['kinds/puyo/extend', 'extend', puyo_fields_dep]]
