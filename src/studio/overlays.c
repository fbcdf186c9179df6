#include "studio/overlays.h"

#include "base/signals.h"
#include "model/numbering.h"
#include "studio/interim-scene.h"
#include "studio/live-result.h"

typedef struct {
  PgScene *scene;
  char *summary;
} Marks;

struct _PgOverlays {
  GObject parent_instance;

  GHashTable *choices; /* A PgOverlay for each PgKind. */
  const PgKind *kind;  /* The puzzle's kind, or NULL without a puzzle. */
  gboolean may_work;
  PgLiveResult *marks; /* Its argument is the chosen PgOverlay. */
};

G_DEFINE_FINAL_TYPE(PgOverlays, pg_overlays, G_TYPE_OBJECT)

static guint changed_signal;

static void
free_marks(gpointer data)
{
  Marks *marks = data;

  pg_scene_unref(marks->scene);
  g_free(marks->summary);
  g_free(marks);
}

static gpointer
make_marks(const PgSearchInput *input, gboolean *complete)
{
  const PgOverlay *overlay = input->argument;
  Marks marks = {0};

  marks.scene = overlay->make(input->puzzle, input->limits, &marks.summary);
  return marks.scene != NULL ? g_memdup2(&marks, sizeof marks) : NULL;
}

static const PgOverlay *
get_choice(PgOverlays *self, const PgKind *kind)
{
  const PgOverlay *chosen = g_hash_table_lookup(self->choices, kind);

  return chosen != NULL ? chosen : pg_overlay_find(kind, NULL);
}

static void
emit_changed(PgOverlays *self)
{
  g_signal_emit(self, changed_signal, 0);
}

static void
update_activity(PgOverlays *self)
{
  pg_live_result_set_active(self->marks,
                            self->may_work && pg_overlays_get_chosen(self)->make != NULL);
}

/* This deactivates the search, so that an overlay never runs on a puzzle of another kind. */
static void
switch_overlay(PgOverlays *self)
{
  pg_live_result_set_active(self->marks, FALSE);
  pg_live_result_set_argument(self->marks, (gpointer)pg_overlays_get_chosen(self), NULL,
                              PG_KEEP_NOTHING);
  emit_changed(self);
}

/* A summary names cells, so it is made again when they are counted in another way. */
static void
renumber(PgOverlays *self)
{
  switch_overlay(self);
  update_activity(self);
}

void
pg_overlays_follow(PgOverlays *self, const PgPuzzle *puzzle, gboolean may_work)
{
  const PgKind *kind = puzzle != NULL ? puzzle->kind : NULL;
  gboolean is_quick = puzzle != NULL && puzzle->grid->width * puzzle->grid->height <=
                                            get_choice(self, kind)->quick_cells;

  if (kind != self->kind) {
    self->kind = kind;
    switch_overlay(self);
  }
  self->may_work = may_work;
  if (!may_work)
    update_activity(self);
  pg_live_result_follow(self->marks, puzzle, is_quick ? PG_KEEP_UNTIL_REPLACED : PG_KEEP_BRIEFLY);
  update_activity(self);
}

void
pg_overlays_drop_outgoing(PgOverlays *self)
{
  pg_live_result_drop_outgoing(self->marks);
}

void
pg_overlays_choose(PgOverlays *self, const char *id)
{
  const PgOverlay *overlay = pg_overlay_find(self->kind, id);

  if (overlay == pg_overlays_get_chosen(self))
    return;
  g_hash_table_insert(self->choices, (gpointer)self->kind, (gpointer)overlay);
  switch_overlay(self);
  update_activity(self);
}

const PgOverlay *
pg_overlays_get_chosen(PgOverlays *self)
{
  return get_choice(self, self->kind);
}

PgScene *
pg_overlays_scene(PgOverlays *self, const PgPuzzle *puzzle)
{
  const Marks *marks = pg_live_result_get(self->marks);
  const PgScene *made = marks != NULL ? marks->scene : NULL;

  if (get_choice(self, puzzle->kind)->make == NULL)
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
  const Marks *marks = pg_live_result_get(self->marks);

  return marks != NULL ? marks->summary : NULL;
}

PgRunner *
pg_overlays_get_runner(PgOverlays *self)
{
  return pg_live_result_get_runner(self->marks);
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

  g_object_unref(self->marks);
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
  static const PgSearch marking = {.run = make_marks, .free_result = free_marks};

  self->choices = g_hash_table_new(NULL, NULL);
  self->marks =
      pg_live_result_new(&marking, (PgLiveTiming){PG_LANE_SEARCH, .grace_milliseconds = 100});
  pg_listen(self->marks, "result-changed", emit_changed, self);
  pg_listen(pg_numbering_get_default(), "notify::origin", renumber, self);
}
