/* The outcome of a check, as a column of widgets. */
#pragma once

#include "judge/check.h"

#include <gtk/gtk.h>

GtkWidget *pg_check_report_new(const PgCheckResult *result);
/* For a check that could not be made. */
GtkWidget *pg_check_report_new_for_error(const char *message);
