/* Says how the mistake that is playing differs from the right algorithm, and what it does here. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_MISTAKE_CARD (pg_mistake_card_get_type())
G_DECLARE_FINAL_TYPE(PgMistakeCard, pg_mistake_card, PG, MISTAKE_CARD, PgComponent)
