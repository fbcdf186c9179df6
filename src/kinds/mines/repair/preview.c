#include "kinds/mines/repair/preview.h"

#include "base/words.h"
#include "kinds/mines/repair/preview-scene.h"
#include "kinds/mines/repair/words.h"

#include <glib/gi18n.h>

struct _PgRepairPreview {
  PgProposalMode parent_instance;

  PgRepairOptions options; /* Its `rejected` holds the boards that have been shown. */
  char *obstacle;          /* Why no repair can meet the options, if that is plain. */
  PgRepair *repair;        /* The latest that was found, or NULL. */
  gboolean is_repeat;
  guint move; /* The move that the cursor was sent to, from 1; or 0. */
};

G_DEFINE_FINAL_TYPE(PgRepairPreview, pg_repair_preview, PG_TYPE_PROPOSAL_MODE)

typedef struct {
  PgPuzzle *board;
  PgRepairOptions options;
} Request;

static void
request_free(gpointer data)
{
  Request *request = data;

  pg_puzzle_unref(request->board);
  g_ptr_array_unref(request->options.rejected);
  g_free(request);
}

static gpointer
work(gconstpointer data, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const Request *request = data;
  PgSearchLimits limits = pg_search_limits_default(cancellable, progress);

  return pg_mines_repair(request->board, &request->options, &limits);
}

static gboolean
is_same_board(gconstpointer a, gconstpointer b)
{
  return pg_grid_equal(((const PgPuzzle *)a)->grid, ((const PgPuzzle *)b)->grid);
}

/* A further search that falls short must not take the place of a repair that works. */
static void
on_done(gpointer result, const GError *error, gpointer user_data)
{
  PgRepairPreview *self = user_data;
  g_autoptr(PgRepair) repair = result;

  self->is_repeat =
      self->repair != NULL &&
      (repair == NULL || (pg_repair_meets_goal(self->repair) && !pg_repair_meets_goal(repair)) ||
       g_ptr_array_find_with_equal_func(self->options.rejected, repair->puzzle, is_same_board,
                                        NULL));
  if (repair != NULL && !self->is_repeat) {
    if (repair->moves->len > 0)
      g_ptr_array_add(self->options.rejected, pg_puzzle_ref(repair->puzzle));
    g_clear_pointer(&self->repair, pg_repair_free);
    self->repair = g_steal_pointer(&repair);
    self->move = 0;
  }
  pg_mode_changed(self);
}

static void
search(PgProposalMode *mode)
{
  static const PgJob job = {work, request_free, (GDestroyNotify)pg_repair_free, PG_LANE_SEARCH};
  PgRepairPreview *self = PG_REPAIR_PREVIEW(mode);
  Request request = {pg_puzzle_ref(pg_mode_get_puzzle(PG_MODE(self))), self->options};

  request.options.rejected =
      g_ptr_array_copy(self->options.rejected, (GCopyFunc)(GCallback)pg_puzzle_ref, NULL);
  self->options.seed++;
  pg_runner_start(pg_proposal_mode_get_runner(self), &job, g_memdup2(&request, sizeof request),
                  on_done, self);
  pg_mode_changed(self);
}

/* Returns NULL while a search is under way. */
static const PgRepair *
get_repair(PgRepairPreview *self)
{
  return pg_runner_is_running(pg_proposal_mode_get_runner(self)) ? NULL : self->repair;
}

static gboolean
can_accept(PgRepairPreview *self)
{
  const PgRepair *repair = get_repair(self);

  return repair != NULL &&
         (repair->moves->len > 0 ||
          (pg_repair_meets_goal(repair) && repair->needs_no_guess &&
           !pg_puzzle_same_problem(repair->puzzle, pg_mode_get_puzzle(PG_MODE(self)))));
}

static PgScene *
make_scene(PgMode *mode)
{
  PgRepairPreview *self = PG_REPAIR_PREVIEW(mode);
  const PgRepair *repair = get_repair(self);

  return pg_repair_scene_new(can_accept(self) ? repair->puzzle : pg_mode_get_puzzle(mode),
                             repair != NULL ? repair->moves : NULL, self->options.locked);
}

static void
describe_search(PgRepairPreview *self, PgModeStatus *status)
{
  int percent = (int)(100 * pg_runner_get_progress(pg_proposal_mode_get_runner(self)));

  /* xgettext:c-format */
  status->heading = g_strdup_printf(_("Looking for moves… %d%%"), percent);
  status->commands[PG_COMMAND_FINISH] = _("Stop");
  if (self->obstacle != NULL)
    pg_add_sentence(&status->sentence, self->obstacle);
}

static char *
phrase_heading(const PgRepair *repair)
{
  guint count = repair->moves->len;

  if (count == 0)
    return g_strdup(pg_repair_meets_goal(repair) ? _("No mine has to move") : _("No repair found"));
  return g_strdup_printf(pg_repair_meets_goal(repair)
                             ? ngettext("Move %s mine", "Move %s mines", count)
                             : ngettext("%s move falls short", "%s moves fall short", count),
                         pg_numeral(count).text);
}

static void
describe_repair(PgRepairPreview *self, const PgRepair *repair, PgModeStatus *status)
{
  g_autofree char *outcome = pg_repair_phrase_outcome(repair);
  gboolean is_met = pg_repair_meets_goal(repair);

  status->heading = phrase_heading(repair);
  status->tone =
      is_met && repair->needs_no_guess >= repair->sought_no_guess ? PG_TONE_GOOD : PG_TONE_BAD;
  if (self->is_repeat)
    pg_add_sentence(&status->sentence, _("No other repair was found."));
  if (self->obstacle != NULL)
    pg_add_sentence(&status->sentence, self->obstacle);
  if (!repair->finished && !is_met)
    pg_add_sentence(&status->sentence, _("The search ended early."));
  if (!repair->start_is_mine)
    pg_add_sentence(&status->sentence, outcome);
  if (can_accept(self))
    status->commands[PG_COMMAND_PROCEED] =
        repair->moves->len > 0 ? _("Accept") : _("Keep the Start");
  if (repair->moves->len > 0 || (!is_met && self->obstacle == NULL))
    status->commands[PG_COMMAND_FINISH] = _("Try Another");
  if (self->move > 0) {
    PgPoint cell = g_array_index(repair->moves, PgMineMove, self->move - 1).to;

    status->focus = pg_rect_between(cell, cell);
  }
}

static void
describe(PgMode *mode, PgModeStatus *status)
{
  PgRepairPreview *self = PG_REPAIR_PREVIEW(mode);

  if (pg_runner_is_running(pg_proposal_mode_get_runner(self))) {
    describe_search(self, status);
  } else if (self->repair != NULL) {
    describe_repair(self, self->repair, status);
  } else {
    status->heading = g_strdup(_("No repair found"));
    status->commands[PG_COMMAND_FINISH] = _("Try Another");
    pg_add_sentence(&status->sentence, _("The search ended early."));
  }
  if (!pg_rect_is_empty(self->options.locked))
    pg_add_sentence(&status->sentence, _("The shaded cells are left alone."));
}

static gconstpointer
get_proposal(PgProposalMode *mode)
{
  return can_accept(PG_REPAIR_PREVIEW(mode)) ? PG_REPAIR_PREVIEW(mode)->repair->puzzle : NULL;
}

static gboolean
take_key(PgMode *mode, const char *name)
{
  PgRepairPreview *self = PG_REPAIR_PREVIEW(mode);
  const PgRepair *repair = get_repair(self);

  if (!g_str_equal(name, "n") || repair == NULL || repair->moves->len == 0)
    return PG_MODE_CLASS(pg_repair_preview_parent_class)->key(mode, name);
  self->move = self->move % repair->moves->len + 1;
  pg_mode_changed(self);
  return TRUE;
}

PgMode *
pg_repair_preview_new(const PgPuzzle *board, const PgRepairOptions *options)
{
  PgRepairPreview *self = pg_mode_new(PG_TYPE_REPAIR_PREVIEW, board);
  g_autoptr(GError) error = NULL;

  self->options = *options;
  self->options.rejected = pg_puzzle_array_new();
  if (!pg_mines_check_repair(board, options, &error))
    self->obstacle = g_strdup(error->message);
  search(PG_PROPOSAL_MODE(self));
  return PG_MODE(self);
}

static void
pg_repair_preview_finalize(GObject *object)
{
  PgRepairPreview *self = PG_REPAIR_PREVIEW(object);

  g_clear_pointer(&self->repair, pg_repair_free);
  g_ptr_array_unref(self->options.rejected);
  g_free(self->obstacle);
  G_OBJECT_CLASS(pg_repair_preview_parent_class)->finalize(object);
}

static void
pg_repair_preview_class_init(PgRepairPreviewClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_repair_preview_finalize;
  mode_class->scene = make_scene;
  mode_class->describe = describe;
  mode_class->key = take_key;
  PG_PROPOSAL_MODE_CLASS(class)->search = search;
  PG_PROPOSAL_MODE_CLASS(class)->get_proposal = get_proposal;
}

static void
pg_repair_preview_init(PgRepairPreview *self)
{
}
