/* The Export dialog's page for the table of formats: it shows the text and what is left out. */
#pragma once

#include "ui/export/page.h"

#define PG_TYPE_FILE_PAGE (pg_file_page_get_type())
G_DECLARE_FINAL_TYPE(PgFilePage, pg_file_page, PG, FILE_PAGE, PgExportPage)
