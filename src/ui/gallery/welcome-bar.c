#include "ui/gallery/welcome-bar.h"

struct _PgWelcomeBar {
  PgComponent parent_instance;
};

G_DEFINE_FINAL_TYPE(PgWelcomeBar, pg_welcome_bar, PG_TYPE_COMPONENT)

static void
pg_welcome_bar_class_init(PgWelcomeBarClass *class)
{
}

static void
pg_welcome_bar_init(PgWelcomeBar *self)
{
}
