/* The question that edits the tags of one puzzle or several. */
#pragma once

#include "studio/studio.h"

#include <adwaita.h>

/* Property "valid": the tags are within the limit on a text. */
#define PG_TYPE_TAGS_FORM (pg_tags_form_get_type())
G_DECLARE_FINAL_TYPE(PgTagsForm, pg_tags_form, PG, TAGS_FORM, AdwBin)

/* `indexes` holds one or more guints, and must not change afterwards. */
void pg_tags_form_ask(GtkWindow *parent, PgStudio *studio, GArray *indexes);
