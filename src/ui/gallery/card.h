/* A button that stands for a lesson, with a thumbnail of each of its boards. */
#pragma once

#include "studio/lessons.h"

#include <adwaita.h>

#define PG_TYPE_LESSON_CARD (pg_lesson_card_get_type())
G_DECLARE_FINAL_TYPE(PgLessonCard, pg_lesson_card, PG, LESSON_CARD, GtkButton)

GtkWidget *pg_lesson_card_new(const PgLesson *lesson);
const PgLesson *pg_lesson_card_get_lesson(PgLessonCard *self);
