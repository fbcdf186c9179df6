/* The Export dialog's page for pictures of boards and steps. */
#pragma once

#include "ui/export/page.h"

#define PG_TYPE_PICTURE_PAGE (pg_picture_page_get_type())
G_DECLARE_FINAL_TYPE(PgPicturePage, pg_picture_page, PG, PICTURE_PAGE, PgExportPage)

/* Leaves only the choices that make sense on paper, and starts with all the steps. */
void pg_picture_page_set_up_for_printing(PgPicturePage *self);
