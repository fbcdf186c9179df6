#include "ui/shell/history-buttons.h"

#include "base/signals.h"
#include "ui/actions.h"
#include "ui/resource-path.h"

struct _PgHistoryButtons {
  PgComponent parent_instance;
};

G_DEFINE_FINAL_TYPE(PgHistoryButtons, pg_history_buttons, PG_TYPE_COMPONENT)

static void
activate_undo(GSimpleAction *action, GVariant *parameter, gpointer studio)
{
  PgEditor *editor = pg_studio_get_editor(studio);

  if (pg_studio_get_mode(studio) != NULL)
    pg_mode_undo(pg_studio_get_mode(studio));
  else if (pg_editor_is_busy(editor))
    pg_editor_cancel(editor);
  else
    pg_document_undo(pg_studio_get_document(studio));
}

static void
activate_redo(GSimpleAction *action, GVariant *parameter, gpointer studio)
{
  pg_document_redo(pg_studio_get_document(studio));
}

static void
update_actions(PgHistoryButtons *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  PgDocument *document = pg_studio_get_document(studio);
  PgMode *mode = pg_studio_get_mode(studio);
  g_auto(PgModeStatus) status = mode != NULL ? pg_mode_describe(mode) : (PgModeStatus){0};
  gboolean may_edit =
      mode == NULL && !pg_presentation_is_locked(pg_studio_get_presentation(studio));
  gboolean is_busy = pg_editor_is_busy(pg_studio_get_editor(studio));

  pg_enable_action(self, "undo",
                   status.can_undo || (may_edit && (is_busy || pg_document_can_undo(document))));
  /* Redoing would drop a floating piece for good. */
  pg_enable_action(self, "redo", may_edit && !is_busy && pg_document_can_redo(document));
}

static void
pg_history_buttons_attach(PgComponent *component, PgStudio *studio)
{
  static const GActionEntry entries[] = {{"undo", activate_undo}, {"redo", activate_redo}};

  g_action_map_add_action_entries(G_ACTION_MAP(component), entries, G_N_ELEMENTS(entries), studio);
  pg_listen(pg_studio_get_document(studio), "notify", update_actions, component);
  pg_listen(pg_studio_get_editor(studio), "notify::busy", update_actions, component);
  pg_listen(studio, "notify", update_actions, component);
  pg_listen(studio, "mode-progressed", update_actions, component);
  update_actions(PG_HISTORY_BUTTONS(component));
}

static void
pg_history_buttons_class_init(PgHistoryButtonsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  PG_COMPONENT_CLASS(class)->attach = pg_history_buttons_attach;

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("history-buttons.ui"));
}

static void
pg_history_buttons_init(PgHistoryButtons *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
