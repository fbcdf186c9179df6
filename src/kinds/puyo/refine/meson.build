kinds_sources += files('deals.c', 'draft.c', 'edits.c', 'refine.c', 'variant.c')
