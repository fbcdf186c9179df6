#include "model/proposal-mode.h"

#include "base/signals.h"

typedef struct {
  PgRunner *runner;
} PgProposalModePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(PgProposalMode, pg_proposal_mode, PG_TYPE_MODE)

static guint accepted_signal;

PgRunner *
pg_proposal_mode_get_runner(gpointer self)
{
  return ((PgProposalModePrivate *)pg_proposal_mode_get_instance_private(self))->runner;
}

static void
command(PgMode *mode, PgCommand command)
{
  /* Accepting ends the mode, and with it the studio's reference. */
  g_autoptr(PgProposalMode) self = g_object_ref(PG_PROPOSAL_MODE(mode));
  const PgProposalModeClass *class = PG_PROPOSAL_MODE_GET_CLASS(self);
  PgRunner *runner = pg_proposal_mode_get_runner(self);

  if (pg_runner_is_running(runner)) {
    if (command == PG_COMMAND_FINISH)
      pg_runner_stop(runner);
  } else if (command == PG_COMMAND_FINISH) {
    class->search(self);
  } else if (class->get_proposal(self) != NULL) {
    g_signal_emit(self, accepted_signal, 0, class->get_proposal(self));
  }
}

static gboolean
take_key(PgMode *mode, const char *name)
{
  if (!g_str_equal(name, "Return"))
    return FALSE;
  command(mode, PG_COMMAND_PROCEED);
  return TRUE;
}

static void
ignore_press(PgMode *mode, PgPoint cell, PgPress press)
{
}

static void
ignore(PgMode *mode)
{
}

static void
pg_proposal_mode_finalize(GObject *object)
{
  g_object_unref(pg_proposal_mode_get_runner(object));
  G_OBJECT_CLASS(pg_proposal_mode_parent_class)->finalize(object);
}

static void
pg_proposal_mode_class_init(PgProposalModeClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_proposal_mode_finalize;
  mode_class->edits_puzzle = TRUE;
  mode_class->press = ignore_press;
  mode_class->undo = ignore;
  mode_class->restart = ignore;
  mode_class->key = take_key;
  mode_class->command = command;
  accepted_signal = pg_signal_new_with(class, "accepted", G_TYPE_POINTER);
}

static void
pg_proposal_mode_init(PgProposalMode *self)
{
  PgProposalModePrivate *fields = pg_proposal_mode_get_instance_private(self);

  fields->runner = pg_runner_new();
  pg_listen(fields->runner, "progress", pg_mode_changed, self);
}
