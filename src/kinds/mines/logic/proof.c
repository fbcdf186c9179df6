#include "kinds/mines/logic/proof.h"

PgProof *
pg_proof_new(void)
{
  PgProof *proof = g_new0(PgProof, 1);

  proof->steps = g_array_new(FALSE, FALSE, sizeof(PgDeduction));
  proof->cells = g_array_new(FALSE, FALSE, sizeof(guint32));
  proof->numbers = g_array_new(FALSE, FALSE, sizeof(guint32));
  return proof;
}

void
pg_proof_free(PgProof *proof)
{
  g_array_unref(proof->steps);
  g_array_unref(proof->cells);
  g_array_unref(proof->numbers);
  g_free(proof);
}
