kinds_sources += files('deal.c', 'mode.c', 'session.c', 'trigger.c')
