/* The Export dialog's page for a worksheet and its answer key. */
#pragma once

#include "ui/export/page.h"

#define PG_TYPE_WORKSHEET_PAGE (pg_worksheet_page_get_type())
G_DECLARE_FINAL_TYPE(PgWorksheetPage, pg_worksheet_page, PG, WORKSHEET_PAGE, PgExportPage)
