/* Asks a question in a dialog. libadwaita 1.6 deprecates AdwMessageDialog, which 1.2 needs, so only
 * question.c names it. */
#pragma once

#include <gtk/gtk.h>

enum {
  PG_MAX_REPLIES = 3
};

typedef enum {
  PG_REPLY_PLAIN,
  PG_REPLY_SUGGESTED, /* Enter gives this reply. */
  PG_REPLY_DESTRUCTIVE,
} PgReplyStyle;

typedef struct {
  const char *heading;
  const char *body; /* Plain text. May be NULL. */
  /* This is shown under the text, and may be NULL. The suggested reply can be given only while the
   * form's boolean property "valid" is true. */
  GtkWidget *form;
  struct {
    const char *id;
    const char *label;
    PgReplyStyle style;
  } replies[PG_MAX_REPLIES];
} PgQuestion;

/* Adds the reply "cancel", which is also what closing gives. `replied` is a
 * `void (*)(GObject *listener, const char *id)`, called only while the listener lives. */
void pg_ask(GtkWindow *parent, const PgQuestion *question, GCallback replied, gpointer listener);
