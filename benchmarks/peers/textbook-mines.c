/* The usual solution of SWEA 1868, with room for the largest board. */
#include "bfs.h"

#include <stdio.h>
#include <stdlib.h>

enum {
  MAX_SIDE = 4096
};

static unsigned char cells[MAX_SIDE * MAX_SIDE];
static char word[MAX_SIDE + 1];

static int
read_number(void)
{
  return scanf("%9s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

int
main(void)
{
  int cases = read_number();

  for (int number = 1; number <= cases; number++) {
    int side = read_number();

    if (side < 1 || side > MAX_SIDE)
      return 1;
    for (int y = 0; y < side; y++) {
      if (scanf("%4096s", word) != 1)
        return 1;
      for (int x = 0; x < side; x++)
        cells[y * side + x] = word[x] == '*';
    }
    printf("#%d %u\n", number, bfs_count_clicks(cells, side, side));
  }
  return 0;
}
