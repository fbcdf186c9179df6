/* Names the mistake that is playing, offers the others, and says what it does on this board. It is
 * visible only while one is chosen. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

#define PG_TYPE_MISTAKE_CARD (pg_mistake_card_get_type())
G_DECLARE_FINAL_TYPE(PgMistakeCard, pg_mistake_card, PG, MISTAKE_CARD, GtkBox)

/* Follows the action "mistake" of `actions`, which must be a GActionGroup too. */
GtkWidget *pg_mistake_card_new(PgStudio *studio, GActionMap *actions);
