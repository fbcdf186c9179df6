/* The menu of ways to add a puzzle to the document. */
#pragma once

#include "ui/component.h"

/* Actions: "add-board", which takes the id of a preset; "add-custom-board" and "generate". */
#define PG_TYPE_ADD_BUTTON (pg_add_button_get_type())
G_DECLARE_FINAL_TYPE(PgAddButton, pg_add_button, PG, ADD_BUTTON, PgComponent)
