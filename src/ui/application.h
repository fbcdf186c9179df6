/* The program: its command line, its windows and the actions that belong to none of them. */
#pragma once

#include <adwaita.h>

#define PG_TYPE_APPLICATION (pg_application_get_type())
G_DECLARE_FINAL_TYPE(PgApplication, pg_application, PG, APPLICATION, AdwApplication)

PgApplication *pg_application_new(void);
