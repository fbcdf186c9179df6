#include "studio/overlays.h"

#include "base/signals.h"
#include "studio/interim-scene.h"

enum {
  GRACE_MILLISECONDS = 100
};

/* A job gets the first two fields and gives back the others. */
typedef struct {
  const PgOverlay *overlay;
  PgPuzzle *puzzle;
  PgScene *scene;
  char *summary;
} Sheet;

struct _PgOverlays {
  GObject parent_instance;

  GHashTable *choices; /* A PgOverlay for each PgKind. */
  PgPuzzle *puzzle;
  gboolean may_work;
  PgRunner *runner;
  Sheet *made;
  gboolean is_current; /* Whether that is of the present puzzle. */
  guint grace_source;
};

G_DEFINE_FINAL_TYPE(PgOverlays, pg_overlays, G_TYPE_OBJECT)

static guint changed_signal;

static void
sheet_free(gpointer data)
{
  Sheet *sheet = data;

  g_clear_pointer(&sheet->puzzle, pg_puzzle_unref);
  g_clear_pointer(&sheet->scene, pg_scene_unref);
  g_free(sheet->summary);
  g_free(sheet);
}

static gpointer
make(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const Sheet *request = input;
  PgSearchLimits limits = pg_search_limits_default(cancellable, progress);
  Sheet made = {0};

  made.scene = request->overlay->make(request->puzzle, &limits, &made.summary);
  return made.scene != NULL ? g_memdup2(&made, sizeof made) : NULL;
}

static void
show(PgOverlays *self, Sheet *made)
{
  g_clear_handle_id(&self->grace_source, g_source_remove);
  g_clear_pointer(&self->made, sheet_free);
  self->made = made;
  self->is_current = made != NULL && pg_puzzle_same_problem(made->scene->puzzle, self->puzzle);
  g_signal_emit(self, changed_signal, 0);
}

static void work_if_needed(PgOverlays *self);

static void
on_made(gpointer made, const GError *error, gpointer user_data)
{
  show(user_data, made);
  work_if_needed(user_data);
}

static const PgOverlay *
chosen_for(PgOverlays *self, const PgPuzzle *puzzle)
{
  const PgKind *kind = puzzle != NULL ? puzzle->kind : NULL;
  const PgOverlay *chosen = g_hash_table_lookup(self->choices, kind);

  return chosen != NULL ? chosen : pg_overlay_find(kind, NULL);
}

static gboolean
is_live(PgOverlays *self)
{
  const PgGrid *grid = self->puzzle != NULL ? self->puzzle->grid : NULL;

  return grid != NULL && grid->width * grid->height <= pg_overlays_get_chosen(self)->live_cells;
}

static void
work_if_needed(PgOverlays *self)
{
  static const PgJob job = {make, sheet_free, sheet_free, .lane = PG_LANE_SEARCH};
  Sheet request = {.overlay = pg_overlays_get_chosen(self)};

  if (!self->may_work || self->is_current || request.overlay->make == NULL) {
    if (!is_live(self))
      pg_runner_cancel(self->runner);
  } else if (!pg_runner_is_running(self->runner)) {
    request.puzzle = pg_puzzle_ref(self->puzzle);
    pg_runner_start(self->runner, &job, g_memdup2(&request, sizeof request), on_made, self);
  }
}

void
pg_overlays_withdraw(PgOverlays *self)
{
  if (self->is_current)
    return;
  /* A live job may still be at work on the outgoing board. */
  if (is_live(self)) {
    pg_runner_cancel(self->runner);
    work_if_needed(self);
  }
  if (self->made != NULL)
    show(self, NULL);
}

static void
on_grace_over(gpointer user_data)
{
  PgOverlays *self = user_data;

  self->grace_source = 0;
  pg_overlays_withdraw(self);
}

static void
set_puzzle(PgOverlays *self, const PgPuzzle *puzzle)
{
  const PgOverlay *chosen_before = pg_overlays_get_chosen(self);
  gboolean was_live = is_live(self);

  g_clear_pointer(&self->puzzle, pg_puzzle_unref);
  self->puzzle = puzzle != NULL ? pg_puzzle_ref(puzzle) : NULL;
  self->is_current = FALSE;
  if (was_live && is_live(self) && pg_overlays_get_chosen(self) == chosen_before)
    return;
  pg_runner_cancel(self->runner);
  if (pg_overlays_get_chosen(self) != chosen_before)
    show(self, NULL);
  else if (self->made != NULL && self->grace_source == 0)
    self->grace_source = g_timeout_add_once(GRACE_MILLISECONDS, on_grace_over, self);
}

void
pg_overlays_follow(PgOverlays *self, const PgPuzzle *puzzle, gboolean may_work)
{
  if (puzzle == NULL || self->puzzle == NULL || !pg_puzzle_same_problem(puzzle, self->puzzle))
    set_puzzle(self, puzzle);
  self->may_work = may_work;
  work_if_needed(self);
}

void
pg_overlays_choose(PgOverlays *self, const char *id)
{
  const PgKind *kind = self->puzzle != NULL ? self->puzzle->kind : NULL;
  const PgOverlay *overlay = pg_overlay_find(kind, id);

  if (overlay == pg_overlays_get_chosen(self))
    return;
  g_hash_table_insert(self->choices, (gpointer)kind, (gpointer)overlay);
  pg_runner_cancel(self->runner);
  show(self, NULL);
  work_if_needed(self);
}

const PgOverlay *
pg_overlays_get_chosen(PgOverlays *self)
{
  return chosen_for(self, self->puzzle);
}

PgScene *
pg_overlays_scene(PgOverlays *self, const PgPuzzle *puzzle)
{
  const PgScene *made = self->made != NULL ? self->made->scene : NULL;

  if (chosen_for(self, puzzle)->make == NULL)
    return NULL;
  if (made == NULL || made->puzzle->kind != puzzle->kind ||
      !pg_grid_same_size(made->puzzle->grid, puzzle->grid))
    return puzzle->kind->sketch(puzzle);
  if (pg_puzzle_same_problem(made->puzzle, puzzle))
    return pg_scene_ref(made);
  return pg_interim_scene_new(puzzle, made);
}

const char *
pg_overlays_get_summary(PgOverlays *self)
{
  return self->made != NULL ? self->made->summary : NULL;
}

PgRunner *
pg_overlays_get_runner(PgOverlays *self)
{
  return self->runner;
}

PgOverlays *
pg_overlays_new(void)
{
  return g_object_new(PG_TYPE_OVERLAYS, NULL);
}

static void
pg_overlays_finalize(GObject *object)
{
  PgOverlays *self = PG_OVERLAYS(object);

  g_object_unref(self->runner);
  g_clear_handle_id(&self->grace_source, g_source_remove);
  g_clear_pointer(&self->made, sheet_free);
  g_clear_pointer(&self->puzzle, pg_puzzle_unref);
  g_hash_table_unref(self->choices);
  G_OBJECT_CLASS(pg_overlays_parent_class)->finalize(object);
}

static void
pg_overlays_class_init(PgOverlaysClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_overlays_finalize;
  changed_signal = pg_signal_new(class, "changed");
}

static void
pg_overlays_init(PgOverlays *self)
{
  self->choices = g_hash_table_new(NULL, NULL);
  self->runner = pg_runner_new();
}
