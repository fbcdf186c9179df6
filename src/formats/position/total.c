#include "formats/position/total.h"

#include "base/error.h"
#include "base/words.h"
#include "kinds/position/position.h"

#include <glib/gi18n.h>

gboolean
pg_position_check_total(guint total, GError **error)
{
  return total <= PG_POSITION_MAX_TOTAL ||
         pg_fail(error, PG_ERROR_LIMIT, 0, _("This position has more than the limit of %s mines"),
                 pg_numeral(PG_POSITION_MAX_TOTAL).text);
}
