/* Which keys activate which actions. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
  PG_KEY_HEADING,     /* The row has no key, and starts a group. */
  PG_KEY_ANYWHERE,    /* The key is an accelerator of the application. */
  PG_KEY_EDITING,     /* The key acts unless the focused widget takes it. */
  PG_KEY_NOT_IN_TEXT, /* The row's one key acts unless a text field has the focus. */
  PG_KEY_LISTED,      /* A widget handles the key, which is only listed here. */
  PG_KEY_POINTER,     /* The row is only listed, and `keys` is a phrase to translate. */
} PgKeyScope;

typedef struct {
  PgKeyScope scope;
  const char *title;  /* Untranslated. */
  const char *keys;   /* Alternatives are joined by "|". Those after a "||" are not listed. */
  const char *action; /* A detailed name, or NULL. */
} PgKey;

/* The bindings and the Keyboard Shortcuts window come from this table. A NULL title ends it. */
extern const PgKey pg_keys[];

/* Binds the keys that work wherever the focus is. */
void pg_keys_set_accelerators(GtkApplication *application);
/* Binds the editing and playback keys on `widget`. They act only once the focused widget has passed
 * them up, so text fields keep their own keys. */
void pg_keys_attach(GtkWidget *widget);
