#include "model/mode.h"

#include "base/signals.h"
#include "model/kind.h"

typedef struct {
  PgPuzzle *puzzle;
  gboolean concealed;
} PgModePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(PgMode, pg_mode, G_TYPE_OBJECT)

static guint changed_signal;

void
pg_mode_status_clear(PgModeStatus *status)
{
  g_clear_pointer(&status->task, g_free);
  g_clear_pointer(&status->heading, g_free);
  g_clear_pointer(&status->sentence, g_free);
  g_clear_pointer(&status->spoken, g_free);
}

gpointer
pg_mode_new(GType type, const PgPuzzle *puzzle)
{
  PgMode *self = g_object_new(type, NULL);
  PgModePrivate *private = pg_mode_get_instance_private(self);

  private->puzzle = pg_puzzle_ref(puzzle);
  return self;
}

void
pg_mode_changed(gpointer self)
{
  g_signal_emit(self, changed_signal, 0);
}

gboolean
pg_mode_is_concealed(PgMode *self)
{
  return ((PgModePrivate *)pg_mode_get_instance_private(self))->concealed;
}

void
pg_mode_set_concealed(PgMode *self, gboolean concealed)
{
  ((PgModePrivate *)pg_mode_get_instance_private(self))->concealed = concealed;
  pg_mode_changed(self);
}

gboolean
pg_mode_has_own_board(PgMode *self)
{
  return self != NULL && PG_MODE_GET_CLASS(self)->has_own_board;
}

const PgPuzzle *
pg_mode_get_puzzle(PgMode *self)
{
  return ((PgModePrivate *)pg_mode_get_instance_private(self))->puzzle;
}

PgScene *
pg_mode_scene(PgMode *self)
{
  return PG_MODE_GET_CLASS(self)->scene(self);
}

PgModeStatus
pg_mode_describe(PgMode *self)
{
  const PgPuzzle *puzzle = pg_mode_get_puzzle(self);
  PgModeStatus status = {0};

  PG_MODE_GET_CLASS(self)->describe(self, &status);
  if (status.task == NULL && !PG_MODE_GET_CLASS(self)->edits_puzzle &&
      puzzle->kind->describe_task != NULL)
    status.task = puzzle->kind->describe_task(puzzle);
  return status;
}

void
pg_mode_press(PgMode *self, PgPoint cell, PgPress press)
{
  if (pg_rect_contains(pg_grid_bounds(pg_mode_get_puzzle(self)->grid), cell))
    PG_MODE_GET_CLASS(self)->press(self, cell, press);
}

void
pg_mode_hover(PgMode *self, PgPoint cell)
{
  if (PG_MODE_GET_CLASS(self)->hover != NULL)
    PG_MODE_GET_CLASS(self)->hover(self, cell);
}

gboolean
pg_mode_key(PgMode *self, const char *name)
{
  return PG_MODE_GET_CLASS(self)->key != NULL && PG_MODE_GET_CLASS(self)->key(self, name);
}

void
pg_mode_command(PgMode *self, PgCommand command)
{
  if (PG_MODE_GET_CLASS(self)->command != NULL)
    PG_MODE_GET_CLASS(self)->command(self, command);
}

void
pg_mode_set_number(PgMode *self, guint number)
{
  if (PG_MODE_GET_CLASS(self)->set_number != NULL)
    PG_MODE_GET_CLASS(self)->set_number(self, number);
}

void
pg_mode_undo(PgMode *self)
{
  PG_MODE_GET_CLASS(self)->undo(self);
}

void
pg_mode_restart(PgMode *self)
{
  PG_MODE_GET_CLASS(self)->restart(self);
}

void
pg_mode_advance(PgMode *self, double seconds)
{
  if (PG_MODE_GET_CLASS(self)->advance != NULL)
    PG_MODE_GET_CLASS(self)->advance(self, seconds);
}

static void
pg_mode_finalize(GObject *object)
{
  pg_puzzle_unref(((PgModePrivate *)pg_mode_get_instance_private(PG_MODE(object)))->puzzle);
  G_OBJECT_CLASS(pg_mode_parent_class)->finalize(object);
}

static void
pg_mode_class_init(PgModeClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_mode_finalize;
  changed_signal = pg_signal_new(class, "changed");
}

static void
pg_mode_init(PgMode *self)
{
}
