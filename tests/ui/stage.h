/* A stage is a window with one component and its studio, for a test in the same process. */
#pragma once

#include "support/fixtures.h"
#include "ui/component.h"

typedef struct {
  GtkWindow *window;
  PgStudio *studio;
  PgDocument *document;
  gpointer component;
} Stage;

/* Replaces g_test_init(). It starts GTK on an X server of its own, which ends with the test. */
void stage_init(int *argc, char ***argv);

/* Shows a component of `type`. Takes over `puzzle`, which may be NULL, and waits for its answer. */
Stage *stage_new(GType type, PgPuzzle *puzzle);
/* Closes the window, and asserts that the component and the studio are freed. */
void stage_free(Stage *stage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stage, stage_free)

/* Waits for the answer and the steps, and then until the main loop has nothing more to do. */
void stage_settle(Stage *stage);

/* These reach the action through the window. `parameter` may be NULL. */
void stage_activate(Stage *stage, const char *action, GVariant *parameter);
gboolean stage_is_enabled(Stage *stage, const char *action);

/* Returns the first widget on show that has `text` as its label or its tooltip, or NULL. */
gpointer stage_find(Stage *stage, const char *text);
/* Clicks the button that has `text`. */
void stage_click(Stage *stage, const char *text);

gboolean get_boolean(gpointer object, const char *property);

#define assert_string(object, property, expected)                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_string = NULL;                                                         \
    g_object_get(object, property, &actual_string, NULL);                                          \
    g_assert_cmpstr(actual_string, ==, expected);                                                  \
  }                                                                                                \
  G_STMT_END
