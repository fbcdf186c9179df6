kinds_sources += files()
