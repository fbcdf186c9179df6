/* What the window does differently for each kind of puzzle, as a constant table. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

typedef GtkWidget *(*PgSectionFactory)(PgStudio *studio);

typedef struct {
  PgCell cell;
  const char *name; /* Translate it with _(). */
  const char *key;  /* As a tooltip shows it. Special pieces have none. */
} PgSwatch;

typedef struct {
  const PgKind *kind;
  const PgSwatch *swatches; /* The last has no name. */
  const PgSwatch *specials; /* Likewise, for rare pieces that share one button. May be NULL. */
  const char *moves;        /* What its steps are called. Translate it with _(). */
  const char *no_steps;     /* What to say in place of an empty list. Translate it with _(). */
  const PgSectionFactory *sections; /* Of the Design page. The last is NULL. */
  gboolean (*is_answered_in_design)(const PgPuzzle *puzzle); /* May be NULL. */
  char *(*summarize_task)(const PgPuzzle *puzzle); /* Of such a puzzle, in a word or two. */
} PgKindUi;

const PgKindUi *pg_kind_ui(const PgKind *kind);
/* Whether the puzzle asks something that the Design page answers, rather than its own steps and
 * figures. `puzzle` may be NULL. */
gboolean pg_is_answered_in_design(const PgPuzzle *puzzle);
