puyo_sources += files('chain.c', 'generator.c', 'leftovers.c', 'pairs.c')
