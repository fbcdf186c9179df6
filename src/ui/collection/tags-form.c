#include "ui/collection/tags-form.h"

#include "base/properties.h"
#include "base/size-limits.h"
#include "base/words.h"
#include "model/tags.h"
#include "ui/compat/folded-entry.h"
#include "ui/dialogs/question.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgTagsForm {
  AdwBin parent_instance;

  GtkEditable *entry;

  PgStudio *studio;
  GArray *indexes;
  guint64 version; /* The indexes hold only for this version of the document. */
  char *common_tags;
};

G_DEFINE_FINAL_TYPE(PgTagsForm, pg_tags_form, ADW_TYPE_BIN)

enum {
  PROP_VALID = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
on_replied(PgTagsForm *self, const char *reply)
{
  PgDocument *document = pg_studio_get_document(self->studio);
  guint count = self->indexes->len;

  if (!g_str_equal(reply, "apply") || self->version != pg_document_get_version(document))
    return;

  g_autofree char *tags = pg_folded_entry_dup_text(self->entry);
  g_autofree char *text =
      g_strdup_printf(ngettext("Tags of %s puzzle changed", "Tags of %s puzzles changed", count),
                      pg_numeral(count).text);

  pg_document_retag(document, self->indexes, self->common_tags, tags);
  if (self->version != pg_document_get_version(document))
    pg_messages_offer_undo(pg_studio_get_messages(self->studio), text);
}

void
pg_tags_form_ask(GtkWindow *parent, PgStudio *studio, GArray *indexes)
{
  PgDocument *document = pg_studio_get_document(studio);
  PgTagsForm *self = g_object_new(PG_TYPE_TAGS_FORM, NULL);
  g_autoptr(GPtrArray) puzzles = pg_document_ref_puzzles(document, indexes);
  g_autofree char *heading =
      g_strdup_printf(ngettext("Tags of %s Puzzle", "Tags of %s Puzzles", indexes->len),
                      pg_numeral(indexes->len).text);
  PgQuestion question = {_("Tags"),
                         _("Separate tags with commas."),
                         GTK_WIDGET(self),
                         {{"apply", _("_Apply"), PG_REPLY_SUGGESTED}}};

  if (indexes->len > 1) {
    question.heading = heading;
    question.body =
        _("Separate tags with commas. Tags that only some of the puzzles have are kept.");
  }
  self->studio = g_object_ref(studio);
  self->indexes = g_array_ref(indexes);
  self->version = pg_document_get_version(document);
  self->common_tags = pg_tags_in_common(puzzles);
  pg_folded_entry_set_text(self->entry, self->common_tags);
  pg_ask(parent, &question, G_CALLBACK(on_replied), self);
  gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->entry));
  gtk_editable_set_position(self->entry, -1);
}

static void
pg_tags_form_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_autofree char *tags = pg_folded_entry_dup_text(PG_TAGS_FORM(object)->entry);

  if (id == PROP_VALID)
    g_value_set_boolean(value, strlen(tags) <= PG_MAX_TEXT_BYTES);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void
pg_tags_form_finalize(GObject *object)
{
  PgTagsForm *self = PG_TAGS_FORM(object);

  g_clear_object(&self->studio);
  g_clear_pointer(&self->indexes, g_array_unref);
  g_free(self->common_tags);
  G_OBJECT_CLASS(pg_tags_form_parent_class)->finalize(object);
}

static void
pg_tags_form_class_init(PgTagsFormClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_tags_form_get_property;
  object_class->finalize = pg_tags_form_finalize;

  properties[PROP_VALID] = g_param_spec_boolean("valid", NULL, NULL, TRUE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("tags-form.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgTagsForm, entry);
  gtk_widget_class_bind_template_callback(widget_class, pg_notify_changed);
}

static void
pg_tags_form_init(PgTagsForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  pg_folded_entry_attach(self->entry);
}
