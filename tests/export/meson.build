glib_tests += [['export', 'pictures', [export_dep, document_fixtures_dep]]]
