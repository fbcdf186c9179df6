/* A Nazo puzzle's goal, and the pairs that are left to play. */
#pragma once

#include "kinds/puyo/puyo.h"

#include <gtk/gtk.h>

/* Properties for the template: "goal", "has-queue", "remainder" and "has-remainder". */
#define PG_TYPE_TASK_VIEW (pg_task_view_get_type())
G_DECLARE_FINAL_TYPE(PgTaskView, pg_task_view, PG, TASK_VIEW, GtkBox)

/* `in_hand` marks the first of those pairs as the one being played. */
void pg_task_view_set_task(PgTaskView *self, const PgPuyoSetup *setup, guint n_played,
                           gboolean in_hand);
/* The goal is shown at first. */
void pg_task_view_show_goal(PgTaskView *self, gboolean shown);
