ui_sources += files('open-button.c', 'opening.c', 'quitting.c', 'recovering.c', 'saving.c')
