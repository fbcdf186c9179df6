/* The outcome of a check, as a column of widgets. */
#pragma once

#include "judge/check.h"

#include <gtk/gtk.h>

GtkWidget *pg_check_report_new(const PgCheckResult *result);
/* Returns the report for a check that could not be run. */
GtkWidget *pg_check_report_new_for_error(const char *message);
