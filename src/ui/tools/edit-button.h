/* The Edit menu, with the actions of the clipboard and those that reshape a board. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_EDIT_BUTTON (pg_edit_button_get_type())
G_DECLARE_FINAL_TYPE(PgEditButton, pg_edit_button, PG, EDIT_BUTTON, PgComponent)
