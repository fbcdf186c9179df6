/* Saving, and closing without losing work. */
#include "base/properties.h"
#include "base/signals.h"
#include "ui/compat/dialog-parent.h"
#include "ui/dialogs/file-chooser.h"
#include "ui/dialogs/question.h"
#include "ui/window-private.h"

#include <glib/gi18n.h>

static void
set_closing(PgWindow *self, PgClosing closing)
{
  self->closing = closing;
  pg_notify_changed(self);
}

static gboolean
check_not_open_elsewhere(PgWindow *self, GFile *chosen)
{
  g_autoptr(GFile) file = pg_file_with_own_extension(chosen);
  g_autofree char *name = pg_file_display_name(file);
  g_autofree char *text = NULL;

  if (pg_window_find_for_file(gtk_window_get_application(GTK_WINDOW(self)), file, self) == NULL)
    return TRUE;
  text = g_strdup_printf(_("Could not save “%s”: It is open in another window\n"
                           "Close that window first, or choose another name."),
                         name);
  pg_messages_show_error(self->messages, text);
  return FALSE;
}

static void
save_to(GFile *file, gpointer user_data)
{
  PgWindow *self = user_data;

  if (file == NULL || !check_not_open_elsewhere(self, file)) {
    set_closing(self, PG_CLOSING_NOT);
    return;
  }
  pg_messages_hide_banner(self->messages);
  pg_storage_save(self->storage, file);
}

static void
save_as(PgWindow *self)
{
  g_autofree char *name = pg_storage_suggest_file_name(self->storage);
  PgFileRequest request = {PG_CHOOSE_TO_SAVE, _("Save As"), pg_storage_get_file(self->storage),
                           name};

  pg_choose_file(GTK_WINDOW(self), &request, save_to, self);
}

static void
save(PgWindow *self)
{
  if (pg_storage_can_save_back(self->storage)) {
    pg_messages_hide_banner(self->messages);
    pg_storage_save_back(self->storage);
  } else {
    save_as(self);
  }
}

static void
activate_save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save(self);
}

static void
activate_save_as(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save_as(self);
}

static void
continue_closing(PgWindow *self)
{
  if (self->closing != PG_CLOSING_AFTER_SAVE)
    return;
  set_closing(self, PG_CLOSING_NOT);
  gtk_window_close(GTK_WINDOW(self));
}

static void
on_save_failed(PgWindow *self, const char *message)
{
  g_autofree char *text = g_strconcat(
      message, "\n", _("Your work is still open, and no file was changed. Try saving elsewhere."),
      NULL);

  set_closing(self, PG_CLOSING_NOT);
  pg_messages_show_error(self->messages, text);
}

static void
on_lossy(PgWindow *self, const char *reason)
{
  pg_messages_show_info(self->messages, reason);
  save_as(self);
}

static void
on_overwrite_reply(PgWindow *self, const char *reply)
{
  if (g_str_equal(reply, "replace"))
    pg_storage_overwrite(self->storage);
  else if (g_str_equal(reply, "save-as"))
    save_as(self);
  else
    set_closing(self, PG_CLOSING_NOT);
}

static void
ask_before_overwriting(PgWindow *self, const char *heading, const char *body)
{
  PgQuestion question = {
      .heading = heading,
      .body = body,
      .replies = {{"replace", _("_Replace"), PG_REPLY_DESTRUCTIVE},
                  {"save-as", _("Save _As…"), PG_REPLY_SUGGESTED}},
  };

  pg_ask(GTK_WINDOW(self), &question, G_CALLBACK(on_overwrite_reply), self);
}

static void
on_conflict(PgWindow *self, const char *name)
{
  g_autofree char *body = g_strdup_printf(
      _("“%s” has been changed outside this window. Replacing it will lose those changes."), name);

  ask_before_overwriting(self, _("File Changed on Disk"), body);
}

static void
on_name_taken(PgWindow *self, const char *name)
{
  g_autofree char *body = g_strdup_printf(
      _("A file named “%s” already exists. Replacing it will lose what it holds."), name);

  ask_before_overwriting(self, _("Replace File?"), body);
}

void
pg_window_cancel_saving(PgWindow *self)
{
  set_closing(self, PG_CLOSING_NOT);
  pg_storage_cancel(self->storage);
}

static void
on_close_reply(PgWindow *self, const char *reply)
{
  set_closing(self, PG_CLOSING_NOT);
  if (g_str_equal(reply, "discard")) {
    pg_compat_destroy_parent(GTK_WINDOW(self));
  } else if (g_str_equal(reply, "save")) {
    set_closing(self, PG_CLOSING_AFTER_SAVE);
    save(self);
  }
}

static void
ask_before_closing(PgWindow *self)
{
  g_autofree char *name = pg_storage_dup_name(self->storage);
  g_autofree char *body =
      g_strdup_printf(_("“%s” has unsaved changes, which will be lost if you discard them."), name);
  PgQuestion question = {
      .heading = _("Save Changes?"),
      .body = body,
      .replies = {{"discard", _("_Discard"), PG_REPLY_DESTRUCTIVE},
                  {"save", _("_Save"), PG_REPLY_SUGGESTED}},
  };

  set_closing(self, PG_CLOSING_ASKING);
  gtk_window_present(GTK_WINDOW(self));
  pg_ask(GTK_WINDOW(self), &question, G_CALLBACK(on_close_reply), self);
}

static gboolean
on_close_request(PgWindow *self)
{
  if (self->closing != PG_CLOSING_NOT)
    return GDK_EVENT_STOP;
  pg_document_finish_edits(self->document);
  if (pg_runner_is_running(pg_storage_get_runner(self->storage)))
    set_closing(self, PG_CLOSING_AFTER_SAVE);
  else if (pg_studio_has_unsaved_work(self->studio))
    ask_before_closing(self);
  return self->closing != PG_CLOSING_NOT;
}

void
pg_window_init_saving(PgWindow *self)
{
  static const GActionEntry entries[] = {
      {"save", activate_save},
      {"save-as", activate_save_as},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_listen(self->storage, "saved", continue_closing, self);
  pg_listen(self->storage, "cancelled", continue_closing, self);
  pg_listen(self->storage, "failed", on_save_failed, self);
  pg_listen(self->storage, "lossy", on_lossy, self);
  pg_listen(self->storage, "conflict", on_conflict, self);
  pg_listen(self->storage, "name-taken", on_name_taken, self);
  g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
}
