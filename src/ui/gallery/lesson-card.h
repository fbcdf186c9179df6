/* A button that stands for a lesson, with a thumbnail of each of its boards. */
#pragma once

#include "studio/lessons.h"

#include <gtk/gtk.h>

/* Properties: "lesson", a pointer that is set at construction; "title", "summary" and "length". */
#define PG_TYPE_LESSON_CARD (pg_lesson_card_get_type())
G_DECLARE_FINAL_TYPE(PgLessonCard, pg_lesson_card, PG, LESSON_CARD, GtkButton)

const PgLesson *pg_lesson_card_get_lesson(PgLessonCard *self);
