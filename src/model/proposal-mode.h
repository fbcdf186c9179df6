/* A mode that searches for an edit, and shows it until the user accepts it or asks for another.
 * Enter and PG_COMMAND_PROCEED accept. PG_COMMAND_FINISH stops the search, or starts the next. */
#pragma once

#include "base/runner.h"
#include "model/mode.h"

/* Signal "accepted" (gconstpointer proposal). Making the edit and ending the mode are up to the
 * listener. */
#define PG_TYPE_PROPOSAL_MODE (pg_proposal_mode_get_type())
G_DECLARE_DERIVABLE_TYPE(PgProposalMode, pg_proposal_mode, PG, PROPOSAL_MODE, PgMode)

/* A subclass also fills in `scene` and `describe` of PgModeClass. */
struct _PgProposalModeClass {
  PgModeClass parent_class;

  /* Starts a job on the mode's runner, and calls pg_mode_changed() then and when it is done. */
  void (*search)(PgProposalMode *self);
  /* Returns what can be accepted, or NULL. It is not asked during a search. */
  gconstpointer (*get_proposal)(PgProposalMode *self);
};

/* `self` is any such mode. */
PgRunner *pg_proposal_mode_get_runner(gpointer self);
