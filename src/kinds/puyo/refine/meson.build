kinds_sources += files('deals.c', 'draft.c', 'edits.c', 'refine.c', 'searches.c', 'variant.c')
