#include "kinds/puyo/extend/preview.h"

#include "base/words.h"
#include "kinds/puyo/extend/preview-scene.h"
#include "kinds/puyo/scenes.h"

#include <glib/gi18n.h>

struct _PgExtendPreview {
  PgProposalMode parent_instance;

  PgExtendOptions options;
  PgExtension *extension; /* The one on show, or NULL. */
  gboolean is_repeat;     /* Whether the latest search found nothing to take its place. */
};

G_DEFINE_FINAL_TYPE(PgExtendPreview, pg_extend_preview, PG_TYPE_PROPOSAL_MODE)

typedef struct {
  PgPuzzle *field;
  PgExtendOptions options;
} Request;

static void
request_free(gpointer data)
{
  pg_puzzle_unref(((Request *)data)->field);
  g_free(data);
}

static gpointer
work(gconstpointer data, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const Request *request = data;
  PgSearchLimits limits = pg_search_limits_default(cancellable, progress);

  return pg_puyo_extend(request->field, &request->options, &limits);
}

static const PgGrowth *
get_growth(PgExtendPreview *self)
{
  return self->extension != NULL ? self->extension->growth : NULL;
}

/* A shuffle must not put a shorter chain in the place of a longer one. */
static void
on_done(gpointer result, const GError *error, gpointer user_data)
{
  PgExtendPreview *self = user_data;
  g_autoptr(PgExtension) found = result;
  const PgGrowth *shown = get_growth(self);

  self->is_repeat =
      shown != NULL && (found == NULL || pg_extension_count_chains(found) < shown->n_links ||
                        pg_grid_equal(found->growth->puzzle->grid, shown->puzzle->grid));
  if (!self->is_repeat) {
    g_clear_pointer(&self->extension, pg_extension_free);
    self->extension = g_steal_pointer(&found);
  }
  pg_mode_changed(self);
}

static void
search(PgProposalMode *mode)
{
  static const PgJob job = {work, request_free, (GDestroyNotify)pg_extension_free, PG_LANE_SEARCH};
  PgExtendPreview *self = PG_EXTEND_PREVIEW(mode);
  Request request = {pg_puzzle_ref(pg_mode_get_puzzle(PG_MODE(self))), self->options};

  self->options.seed++;
  pg_runner_start(pg_proposal_mode_get_runner(self), &job, g_memdup2(&request, sizeof request),
                  on_done, self);
  pg_mode_changed(self);
}

static PgScene *
make_scene(PgMode *mode)
{
  const PgGrowth *growth = get_growth(PG_EXTEND_PREVIEW(mode));

  return growth != NULL ? pg_growth_scene_new(growth) : pg_puyo_sketch(pg_mode_get_puzzle(mode));
}

static char *
phrase_own_links(const PgExtension *extension)
{
  PgNumeral first = pg_numeral(extension->growth->n_head + 1);
  PgNumeral last = pg_numeral(extension->growth->n_head + extension->old_chains);

  if (extension->old_chains == 0)
    return g_strdup(_("The ghosts also set the field off."));
  if (extension->old_chains == 1)
    /* Translators: the round of pops that the user drew. */
    return g_strdup_printf(_("Yours is chain %s."), first.text);
  /* Translators: the rounds of pops that the user drew. */
  return g_strdup_printf(_("Yours are chains %s to %s."), first.text, last.text);
}

static char *
phrase_rises(guint count)
{
  if (count == 0)
    return g_strdup(_("None of your puyos is raised."));
  return g_strdup_printf(ngettext("This raises %s of your puyos, which is outlined.",
                                  "This raises %s of your puyos, which are outlined.", count),
                         pg_numeral(count).text);
}

static void
describe_growth(const PgExtension *extension, PgModeStatus *status)
{
  const PgGrowth *growth = extension->growth;
  g_autofree char *shortfall = pg_extension_phrase_shortfall(extension);
  g_autofree char *own_links = phrase_own_links(extension);
  g_autofree char *raises = phrase_rises(growth->n_raised);

  status->heading =
      g_strdup_printf(ngettext("Extend to %s chain", "Extend to %s chains", growth->n_links),
                      pg_numeral(growth->n_links).text);
  status->tone = shortfall == NULL ? PG_TONE_GOOD : PG_TONE_BAD;
  status->commands[PG_COMMAND_PROCEED] = _("Accept");
  if (shortfall != NULL)
    pg_add_sentence(&status->sentence, shortfall);
  pg_add_sentence(&status->sentence, own_links);
  pg_add_sentence(&status->sentence, raises);
  if (!extension->can_be_fired)
    pg_add_sentence(&status->sentence, _("A pair may not be able to set it off."));
}

static void
describe(PgMode *mode, PgModeStatus *status)
{
  PgExtendPreview *self = PG_EXTEND_PREVIEW(mode);
  gboolean finished = self->extension != NULL && self->extension->finished;

  if (pg_runner_is_running(pg_proposal_mode_get_runner(self))) {
    /* xgettext:c-format */
    status->heading =
        g_strdup_printf(_("Looking for a longer chain… %d%%"),
                        (int)(100 * pg_runner_get_progress(pg_proposal_mode_get_runner(self))));
    status->commands[PG_COMMAND_FINISH] = _("Stop");
    return;
  }
  status->commands[PG_COMMAND_FINISH] = _("Shuffle");
  if (self->is_repeat)
    pg_add_sentence(&status->sentence, _("No other way was found."));
  if (!finished)
    pg_add_sentence(&status->sentence, _("The search ended early."));
  if (get_growth(self) != NULL) {
    describe_growth(self->extension, status);
    return;
  }
  status->heading = g_strdup(_("No longer chain found"));
  status->tone = PG_TONE_BAD;
  if (finished)
    pg_add_sentence(&status->sentence, self->options.ends == PG_CHAIN_BOTH
                                           ? _("Try making room on the field.")
                                           : _("Try both ends, or make room on the field."));
}

static gconstpointer
get_proposal(PgProposalMode *mode)
{
  return get_growth(PG_EXTEND_PREVIEW(mode));
}

PgMode *
pg_extend_preview_new(const PgPuzzle *field, const PgExtendOptions *options)
{
  PgExtendPreview *self = pg_mode_new(PG_TYPE_EXTEND_PREVIEW, field);

  self->options = *options;
  search(PG_PROPOSAL_MODE(self));
  return PG_MODE(self);
}

static void
pg_extend_preview_finalize(GObject *object)
{
  PgExtendPreview *self = PG_EXTEND_PREVIEW(object);

  g_clear_pointer(&self->extension, pg_extension_free);
  G_OBJECT_CLASS(pg_extend_preview_parent_class)->finalize(object);
}

static void
pg_extend_preview_class_init(PgExtendPreviewClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_extend_preview_finalize;
  mode_class->scene = make_scene;
  mode_class->describe = describe;
  PG_PROPOSAL_MODE_CLASS(class)->search = search;
  PG_PROPOSAL_MODE_CLASS(class)->get_proposal = get_proposal;
}

static void
pg_extend_preview_init(PgExtendPreview *self)
{
}
