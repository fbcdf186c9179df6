/* The widgets that a kind has of its own. A kind needs none. */
#pragma once

#include "studio/studio.h"
#include "ui/generate/form.h"
#include "ui/reshape/dialog.h"

typedef GtkWidget *(*PgSectionFactory)(PgStudio *studio);

typedef struct {
  const PgKind *kind;
  const PgSectionFactory *sections; /* The sections of the Design page, ending with NULL. */
  const PgGeneratorRows *generator; /* The rows of the Generate dialog, or NULL. */
  const PgReshapeForm *rules_form;  /* For a kind whose shaper has PG_RESHAPE_RULES. */
  PgSectionFactory mode_panel;  /* Shows itself beside the board in the kind's modes; or NULL. */
  PgSectionFactory slide_panel; /* Shows itself beside the kind's slides; or NULL. */
} PgKindUi;

extern const PgGeneratorRows pg_mines_generator_rows, pg_puyo_generator_rows;
extern const PgReshapeForm pg_puyo_rules_form;

/* A kind without a row gets a Design page with the choice of overlays, and nothing else. */
const PgKindUi *pg_kind_ui(const PgKind *kind);
