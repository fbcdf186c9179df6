glib_tests += [['kinds/puyo/refine', 'variants', nazo_puzzles_dep]]
