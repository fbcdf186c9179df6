/* Which keys activate which actions. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
  PG_KEY_HEADING,     /* No key: starts a group. */
  PG_KEY_ANYWHERE,    /* An accelerator. */
  PG_KEY_EDITING,     /* Acts unless the focused widget takes it. */
  PG_KEY_NOT_IN_TEXT, /* Acts unless a text field has the focus. It has one key. */
  PG_KEY_LISTED,      /* Handled elsewhere, and only listed here. */
  PG_KEY_POINTER,     /* Likewise, and `keys` is a phrase to translate. */
} PgKeyScope;

typedef struct {
  PgKeyScope scope;
  const char *title;  /* Untranslated. */
  const char *keys;   /* Alternatives are joined by "|". Those after a "||" are not listed. */
  const char *action; /* A detailed name, or NULL. */
} PgKey;

/* Both the bindings and the Keyboard Shortcuts window come from this. A NULL title ends it. */
extern const PgKey pg_keys[];

/* The keys that work wherever the focus is. */
void pg_keys_set_accelerators(GtkApplication *application);
/* The editing and playback keys. They act only once the focused widget has passed them up, so text
 * fields keep theirs. */
void pg_keys_attach(GtkWidget *widget);
