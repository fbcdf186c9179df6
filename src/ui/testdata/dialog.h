/* Writes a folder of test data for a judge's problem. */
#pragma once

#include "document/document.h"

#include <adwaita.h>

void pg_test_data_dialog_show(GtkWindow *window, PgDocument *document);
