/* Writes a folder of test data for a judge's problem. A table of what the tests catch then replaces
 * the form. */
#pragma once

#include "document/document.h"

#include <adwaita.h>

/* Properties: "document", which is given at construction; "can-export"; "finished"; "summary", as
 * markup; and "close-label". */
#define PG_TYPE_TEST_DATA_DIALOG (pg_test_data_dialog_get_type())
G_DECLARE_FINAL_TYPE(PgTestDataDialog, pg_test_data_dialog, PG, TEST_DATA_DIALOG, AdwWindow)

void pg_test_data_dialog_show(GtkWindow *window, PgDocument *document);
