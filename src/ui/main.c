#include "core/words.h"
#include "ui/application.h"

int
main(int argc, char **argv)
{
  g_autoptr(PgApplication) application = NULL;

  pg_words_init();
  application = pg_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
