#include "ui/position/review-section.h"

#include "base/properties.h"
#include "base/signals.h"
#include "base/words.h"
#include "kinds/mines/logic/words.h"
#include "kinds/position/review.h"
#include "ui/design/search-status.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgReviewSection {
  PgComponent parent_instance;

  PgLiveResult *verdict, *search;
};

G_DEFINE_FINAL_TYPE(PgReviewSection, pg_review_section, PG_TYPE_COMPONENT)

enum {
  PROP_SEARCH = 1,
  PROP_VERDICT,
  PROP_IS_UNIQUE,
  PROP_CAN_KEEP_ONE,
  PROP_NOTE,
  PROP_NEEDLESS,
  PROP_HAS_NEEDLESS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* Returns NULL until the search has ended. */
static const PgPositionReview *
get_review(PgReviewSection *self)
{
  return self->search != NULL ? pg_live_result_get(self->search) : NULL;
}

static const char *
phrase_verdict(const PgPositionReview *review)
{
  if (review == NULL)
    return _("Checking the puzzle…");
  if (review->verdict == PG_LAYOUTS_GAVE_UP)
    return _("The answer is not known");
  if (review->n_safe == 0)
    return _("No answer");
  return review->n_safe == 1 ? _("Exactly one safe cell") : _("More than one answer");
}

static const char *
phrase_note(const PgPositionReview *review)
{
  if (review == NULL || review->verdict == PG_LAYOUTS_GAVE_UP)
    return "";
  if (review->verdict == PG_LAYOUTS_NONE)
    return _("No layout of mines fits. The Steps page says why.");
  return review->level > 0 ? pg_level_phrase(review->level) : _("Any click here is a guess.");
}

static char *
phrase_needless(const PgPositionReview *review)
{
  if (review == NULL || review->lean == NULL)
    return g_strdup("");
  if (review->n_needless == 0)
    return g_strdup(_("Covering any number would change the answer."));
  if (review->lean_level == review->level) {
    return g_strdup_printf(
        ngettext("%s number is not needed.", "%s numbers are not needed.", review->n_needless),
        pg_numeral(review->n_needless).text);
  }
  return g_strdup_printf(ngettext("%s number is not needed. Without it, the level is %u.",
                                  "%s numbers are not needed. Without them, the level is %u.",
                                  review->n_needless),
                         pg_numeral(review->n_needless).text, review->lean_level);
}

/* Gives the position the cells that `search` has found: one answer, or else no needless number. */
static void
take_cells(PgReviewSection *self, PgLiveResult *search)
{
  PgStudio *studio = pg_component_get_studio(self);
  const PgPuzzle *puzzle = pg_studio_finish_puzzle(studio);
  const PgPositionReview *review = pg_live_result_get(search);
  g_autoptr(PgPuzzle) edited = NULL;

  if (review == NULL || pg_live_result_is_outgoing(search) ||
      (review->one_answer == NULL && review->n_needless == 0))
    return;
  edited =
      pg_puzzle_with_grid(puzzle, review->one_answer != NULL ? review->one_answer : review->lean);
  pg_document_replace(pg_studio_get_document(studio), edited);
}

static void
keep_one_answer(PgReviewSection *self)
{
  take_cells(self, self->verdict);
}

static void
cover_needless(PgReviewSection *self)
{
  take_cells(self, self->search);
}

static void
pg_review_section_attach(PgComponent *component, PgStudio *studio)
{
  PgReviewSection *self = PG_REVIEW_SECTION(component);

  self->search = pg_studio_new_live_result(studio, &pg_position_review_search);
  self->verdict = pg_studio_new_live_result(studio, &pg_position_verdict_search);
  pg_search_while_mapped(self->verdict, GTK_WIDGET(self));
  pg_listen(self->verdict, "changed", pg_notify_changed, self);
  pg_search_while_mapped(self->search, GTK_WIDGET(self));
  pg_listen(self->search, "changed", pg_notify_changed, self);
}

GtkWidget *
pg_review_section_new(PgStudio *studio)
{
  return g_object_new(PG_TYPE_REVIEW_SECTION, "studio", studio, NULL);
}

static void
pg_review_section_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgReviewSection *self = PG_REVIEW_SECTION(object);
  const PgPositionReview *review = get_review(self);
  const PgPositionReview *verdict =
      self->verdict != NULL ? pg_live_result_get(self->verdict) : NULL;

  switch (id) {
  case PROP_SEARCH:
    g_value_set_object(value, self->search);
    break;
  case PROP_VERDICT:
    g_value_set_string(value, phrase_verdict(verdict));
    break;
  case PROP_IS_UNIQUE:
    g_value_set_boolean(value, verdict != NULL && verdict->n_safe == 1);
    break;
  case PROP_CAN_KEEP_ONE:
    g_value_set_boolean(value, verdict != NULL && verdict->one_answer != NULL);
    break;
  case PROP_NOTE:
    g_value_set_string(value, phrase_note(verdict));
    break;
  case PROP_NEEDLESS:
    g_value_take_string(value, phrase_needless(review));
    break;
  case PROP_HAS_NEEDLESS:
    g_value_set_boolean(value, review != NULL && review->n_needless > 0);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_review_section_finalize(GObject *object)
{
  g_clear_object(&PG_REVIEW_SECTION(object)->verdict);
  g_clear_object(&PG_REVIEW_SECTION(object)->search);
  G_OBJECT_CLASS(pg_review_section_parent_class)->finalize(object);
}

static void
pg_review_section_class_init(PgReviewSectionClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_review_section_get_property;
  object_class->finalize = pg_review_section_finalize;
  PG_COMPONENT_CLASS(class)->attach = pg_review_section_attach;

  properties[PROP_SEARCH] =
      g_param_spec_object("search", NULL, NULL, PG_TYPE_LIVE_RESULT, PG_PARAM_READABLE);
  properties[PROP_VERDICT] = g_param_spec_string("verdict", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_IS_UNIQUE] =
      g_param_spec_boolean("is-unique", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_KEEP_ONE] =
      g_param_spec_boolean("can-keep-one", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_NOTE] = g_param_spec_string("note", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_NEEDLESS] = g_param_spec_string("needless", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_HAS_NEEDLESS] =
      g_param_spec_boolean("has-needless", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("review-section.ui"));
  gtk_widget_class_bind_template_callback(widget_class, keep_one_answer);
  gtk_widget_class_bind_template_callback(widget_class, cover_needless);
}

static void
pg_review_section_init(PgReviewSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
