#include "ui/dialogs/question.h"

#include "base/signals.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* The dialog fits itself to its parent's size, which a new window does not have yet. */
static gboolean
present_once_sized(GtkWidget *parent, GdkFrameClock *clock, gpointer dialog)
{
  if (gtk_widget_get_width(parent) == 0)
    return G_SOURCE_CONTINUE;
  gtk_window_set_transient_for(dialog, GTK_WINDOW(parent));
  gtk_window_present(dialog);
  return G_SOURCE_REMOVE;
}

static void
destroy_unless_shown(gpointer dialog)
{
  if (!gtk_widget_get_visible(dialog))
    gtk_window_destroy(dialog);
}

static void
follow_form(AdwMessageDialog *dialog, GParamSpec *spec, GObject *form)
{
  gboolean valid;

  g_object_get(form, "valid", &valid, NULL);
  adw_message_dialog_set_response_enabled(dialog, adw_message_dialog_get_default_response(dialog),
                                          valid);
}

void
pg_ask(GtkWindow *parent, const PgQuestion *question, GCallback replied, gpointer listener)
{
  static const AdwResponseAppearance appearances[] = {
      [PG_REPLY_PLAIN] = ADW_RESPONSE_DEFAULT,
      [PG_REPLY_SUGGESTED] = ADW_RESPONSE_SUGGESTED,
      [PG_REPLY_DESTRUCTIVE] = ADW_RESPONSE_DESTRUCTIVE,
  };
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG(adw_message_dialog_new(NULL, question->heading, question->body));

  adw_message_dialog_set_extra_child(dialog, question->form);
  adw_message_dialog_add_response(dialog, "cancel", _("_Cancel"));
  adw_message_dialog_set_close_response(dialog, "cancel");
  for (int i = 0; i < PG_MAX_REPLIES && question->replies[i].id != NULL; i++) {
    const char *id = question->replies[i].id;

    adw_message_dialog_add_response(dialog, id, question->replies[i].label);
    adw_message_dialog_set_response_appearance(dialog, id, appearances[question->replies[i].style]);
    if (question->replies[i].style == PG_REPLY_SUGGESTED)
      adw_message_dialog_set_default_response(dialog, id);
  }
  if (question->form != NULL) {
    pg_listen(question->form, "notify::valid", follow_form, dialog);
    follow_form(dialog, NULL, G_OBJECT(question->form));
  }
  pg_listen(dialog, "response", replied, listener);
  gtk_window_set_title(GTK_WINDOW(dialog), question->heading);
  if (present_once_sized(GTK_WIDGET(parent), NULL, dialog) == G_SOURCE_CONTINUE)
    gtk_widget_add_tick_callback(GTK_WIDGET(parent), present_once_sized, dialog,
                                 destroy_unless_shown);
}
