/* A row of a form that asks for a whole number. One out of range is not quietly replaced: the row
 * says what the range is, and is invalid until the user corrects it. */
#pragma once

#include <adwaita.h>

/* Properties: "minimum", "maximum" and "value", which are settable, and "valid".
 * Signal "changed": the text has changed, even if the number is not yet confirmed. */
#define PG_TYPE_NUMBER_ROW (pg_number_row_get_type())
G_DECLARE_FINAL_TYPE(PgNumberRow, pg_number_row, PG, NUMBER_ROW, AdwActionRow)

void pg_number_row_set_value(PgNumberRow *self, int value);
void pg_number_row_configure(PgNumberRow *self, int value, int min, int max);
gboolean pg_number_row_is_valid(PgNumberRow *self);
/* The result is within the range, even while the row is invalid. */
int pg_number_row_get_value(PgNumberRow *self);

/* Returns whether every visible number row inside `form` is valid. */
gboolean pg_number_rows_are_valid(GtkWidget *form);
