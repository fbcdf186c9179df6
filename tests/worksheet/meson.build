glib_tests += [['worksheet', 'pages', [export_dep, document_fixtures_dep]]]
