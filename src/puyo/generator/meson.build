puyo_sources += files('chain.c', 'generator.c', 'pairs.c')
