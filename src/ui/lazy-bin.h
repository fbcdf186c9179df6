/* Builds a component when it is first shown, so that the window opens sooner. */
#pragma once

#include "ui/component.h"

/* Property "child-type": the GType of the component. */
#define PG_TYPE_LAZY_BIN (pg_lazy_bin_get_type())
G_DECLARE_FINAL_TYPE(PgLazyBin, pg_lazy_bin, PG, LAZY_BIN, PgComponent)
