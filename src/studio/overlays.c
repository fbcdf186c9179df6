#include "studio/overlays.h"

#include "base/properties.h"
#include "base/signals.h"
#include "document/discard.h"
#include "model/numbering.h"
#include "studio/interim-scene.h"
#include "studio/live-result.h"

typedef struct {
  PgScene *scene;
  char *summary;
  gboolean needs_legend;
} Marks;

/* What a worker needs besides the puzzle. */
typedef struct {
  const PgOverlay *overlay;
  PgTimeline *steps; /* NULL unless the overlay depends on the steps. */
} Request;

struct _PgOverlays {
  GObject parent_instance;

  GHashTable *choices; /* A PgOverlay for each PgKind. */
  const PgKind *kind;  /* The puzzle's kind, or NULL without a puzzle. */
  PgTimeline *steps;   /* The steps on show; NULL while no work may be done. */
  PgLiveResult *marks; /* Its argument is a Request. */
};

enum {
  PROP_CHOSEN_ID = 1,
  PROP_SUMMARY,
  PROP_NEEDS_LEGEND,
  PROP_RUNNER,
  N_PROPS,
};

G_DEFINE_FINAL_TYPE(PgOverlays, pg_overlays, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static void
free_marks(gpointer data)
{
  Marks *marks = data;

  pg_scene_unref(marks->scene);
  g_free(marks->summary);
  g_free(marks);
}

static void
free_request(gpointer data)
{
  Request *request = data;

  g_clear_pointer(&request->steps, pg_timeline_unref);
  g_free(request);
}

static gboolean
has_marks(const PgScene *scene, const PgOverlay *overlay)
{
  const PgGrid *grid = scene->puzzle->grid;
  g_autofree PgSpot *spots = g_new(PgSpot, grid->width);

  for (guint i = 0; scene->movers != NULL && i < scene->movers->len; i++) {
    if (overlay->is_marked(&g_array_index(scene->movers, PgMover, i).spot))
      return TRUE;
  }
  for (int y = 0; y < grid->height; y++) {
    pg_scene_read(scene, 0, y, 1, grid->width, spots);
    for (int x = 0; x < grid->width; x++) {
      if (overlay->is_marked(&spots[x]))
        return TRUE;
    }
  }
  return FALSE;
}

static gpointer
make_marks(const PgSearchInput *input, gboolean *complete)
{
  const Request *request = input->argument;
  const PgOverlay *overlay = request->overlay;
  Marks marks = {0};

  marks.scene = request->steps != NULL
                    ? overlay->make_for_steps(request->steps, input->limits, &marks.summary)
                    : overlay->make(input->puzzle, input->limits, &marks.summary);
  if (marks.scene == NULL)
    return NULL;
  marks.needs_legend = overlay->is_marked == NULL || has_marks(marks.scene, overlay);
  return g_memdup2(&marks, sizeof marks);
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
  pg_notify_changed(self);
}

static void
update_activity(PgOverlays *self)
{
  pg_live_result_set_active(self->marks,
                            self->steps != NULL && pg_overlays_get_chosen(self)->make != NULL);
}

static void
renew_request(PgOverlays *self, PgKeep keep)
{
  Request request = {pg_overlays_get_chosen(self)};

  if (request.overlay->make_for_steps != NULL && self->steps != NULL)
    request.steps = pg_timeline_ref(self->steps);
  pg_live_result_set_argument(self->marks, g_memdup2(&request, sizeof request), free_request, keep);
}

/* This deactivates the search, so that an overlay never runs on a puzzle of another kind. */
static void
switch_overlay(PgOverlays *self)
{
  pg_live_result_set_active(self->marks, FALSE);
  renew_request(self, PG_KEEP_NOTHING);
  emit_changed(self);
}

/* A summary may name a row or a column. */
static void
on_numbering_changed(PgOverlays *self)
{
  renew_request(self, PG_KEEP_UNTIL_REPLACED);
}

void
pg_overlays_follow(PgOverlays *self, const PgPuzzle *puzzle, const PgTimeline *steps)
{
  const PgKind *kind = puzzle != NULL ? puzzle->kind : NULL;
  const PgOverlay *overlay = get_choice(self, kind);
  gboolean is_quick =
      puzzle != NULL && puzzle->grid->width * puzzle->grid->height <= overlay->quick_cells;
  gboolean has_new_steps = steps != NULL && steps != self->steps;

  if (steps != self->steps) {
    g_clear_pointer(&self->steps, pg_discard_timeline);
    self->steps = steps != NULL ? pg_timeline_ref(steps) : NULL;
  }
  if (kind != self->kind) {
    self->kind = kind;
    switch_overlay(self);
  }
  if (steps == NULL)
    update_activity(self);
  pg_live_result_follow(self->marks, puzzle, is_quick ? PG_KEEP_UNTIL_REPLACED : PG_KEEP_BRIEFLY);
  if (has_new_steps && overlay->make_for_steps != NULL)
    renew_request(self, PG_KEEP_BRIEFLY);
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
  g_clear_pointer(&self->steps, pg_discard_timeline);
  g_hash_table_unref(self->choices);
  G_OBJECT_CLASS(pg_overlays_parent_class)->finalize(object);
}

static void
pg_overlays_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgOverlays *self = PG_OVERLAYS(object);
  const Marks *marks = pg_live_result_get(self->marks);

  switch (id) {
  case PROP_CHOSEN_ID:
    g_value_set_static_string(value, pg_overlays_get_chosen(self)->id);
    break;
  case PROP_SUMMARY:
    g_value_set_string(value, pg_overlays_get_summary(self));
    break;
  case PROP_NEEDS_LEGEND:
    g_value_set_boolean(value, marks != NULL && marks->needs_legend);
    break;
  case PROP_RUNNER:
    g_value_set_object(value, pg_overlays_get_runner(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_overlays_class_init(PgOverlaysClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_overlays_get_property;
  object_class->finalize = pg_overlays_finalize;

  properties[PROP_CHOSEN_ID] =
      g_param_spec_string("chosen-id", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_SUMMARY] = g_param_spec_string("summary", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_NEEDS_LEGEND] =
      g_param_spec_boolean("needs-legend", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_RUNNER] =
      g_param_spec_object("runner", NULL, NULL, PG_TYPE_RUNNER, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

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
  pg_listen(pg_numbering_get_default(), "notify::origin", on_numbering_changed, self);
}
