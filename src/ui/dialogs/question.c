#include "ui/dialogs/question.h"

#include "ui/widgets.h"

#include <glib/gi18n.h>

void
pg_ask(GtkWindow *parent, const PgQuestion *question, GCallback replied, gpointer listener)
{
  static const AdwResponseAppearance appearances[] = {
      [PG_REPLY_PLAIN] = ADW_RESPONSE_DEFAULT,
      [PG_REPLY_SUGGESTED] = ADW_RESPONSE_SUGGESTED,
      [PG_REPLY_DESTRUCTIVE] = ADW_RESPONSE_DESTRUCTIVE,
  };
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, question->heading, question->body));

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
  pg_listen(dialog, "response", replied, listener);
  gtk_window_set_title(GTK_WINDOW(dialog), question->heading);
  gtk_window_present(GTK_WINDOW(dialog));
}

void
pg_form_set_valid(GtkWidget *form, gboolean valid)
{
  GtkRoot *root = gtk_widget_get_root(form);

  if (root != NULL) {
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(root);

    adw_message_dialog_set_response_enabled(dialog, adw_message_dialog_get_default_response(dialog),
                                            valid);
  }
}
