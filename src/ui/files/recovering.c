/* The window's side of crash recovery: restoring unsaved work, and reporting failures. */
#include "base/error.h"
#include "base/signals.h"
#include "ui/window-private.h"

#include <glib/gi18n.h>

enum {
  MAX_PROBLEMS_SHOWN = 3
};

void
pg_window_recover(PgWindow *self, PgOrphan *orphan)
{
  pg_recovery_restore(self->recovery, orphan);
  pg_messages_toast(self->messages, _("Unsaved work was recovered"));
}

static void
append_problem(GString *text, const PgOrphan *orphan)
{
  g_autofree char *path = g_filename_display_name(pg_recovery_file_get_path(orphan->file));
  guint line = pg_error_get_line(orphan->error);

  g_string_append_c(text, '\n');
  if (line == 0)
    /* Translators: a file, then what is wrong with it. */
    g_string_append_printf(text, _("%s: %s"), path, orphan->error->message);
  else
    /* Translators: a file, a place in it, then what is wrong there. */
    g_string_append_printf(text, _("%s, line %u: %s"), path, line, orphan->error->message);
}

void
pg_window_report_orphans(PgWindow *self, const GPtrArray *orphans, const GError *error)
{
  g_autoptr(GString) problems = g_string_new(NULL);
  g_autoptr(GString) text = g_string_new(NULL);
  guint count = 0;

  for (guint i = 0; orphans != NULL && i < orphans->len; i++) {
    const PgOrphan *orphan = orphans->pdata[i];

    if (orphan->error != NULL && ++count <= MAX_PROBLEMS_SHOWN)
      append_problem(problems, orphan);
  }
  if (error != NULL)
    g_string_printf(text, _("Could not look for unsaved work: %s"), error->message);
  else if (count > 0)
    g_string_printf(text,
                    ngettext("%u file of unsaved work could not be recovered, and has been kept",
                             "%u files of unsaved work could not be recovered, and have been kept",
                             count),
                    count);
  else
    return;
  pg_messages_show_alert(self->messages, g_string_append(text, problems->str)->str);
}

void
pg_window_discard_recovery(PgWindow *self)
{
  if (self->recovery != NULL)
    pg_recovery_discard(self->recovery);
}

static void
on_failed(PgWindow *self, const char *cause)
{
  g_autofree char *folder = pg_recovery_dup_folder();
  g_autofree char *place = g_filename_display_name(folder);
  /* Translators: a folder, then the cause. */
  g_autofree char *text = g_strdup_printf(_("Unsaved changes would be lost in a crash, so save "
                                            "often\nCould not keep a copy in “%s”: %s"),
                                          place, cause);

  pg_messages_show_alert(self->messages, text);
}

void
pg_window_init_recovery(PgWindow *self)
{
  g_autofree char *folder = pg_recovery_dup_folder();

  self->recovery =
      pg_recovery_new(self->document, self->storage, pg_studio_get_editor(self->studio), folder);
  pg_listen(self->recovery, "failed", on_failed, self);
}
