#include "bfs.h"

#include <string.h>

enum {
  MAX_CELLS = (4096 + 2) * (4096 + 2)
};

/* With a border of cells that count as open, so that no step checks its bounds. */
static unsigned char mine[MAX_CELLS], around[MAX_CELLS], done[MAX_CELLS];
static int queue[MAX_CELLS];

static void
open_from(int start, int stride)
{
  const int steps[8] = {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1};
  int head = 0, tail = 0;

  done[start] = 1;
  queue[tail++] = start;
  while (head < tail) {
    int cell = queue[head++];

    for (int i = 0; i < 8; i++) {
      int next = cell + steps[i];
      if (done[next])
        continue;
      done[next] = 1;
      if (around[next] == 0)
        queue[tail++] = next;
    }
  }
}

unsigned
bfs_count_clicks(const unsigned char *cells, int width, int height)
{
  int stride = width + 2;
  int size = stride * (height + 2);
  unsigned clicks = 0;

  memset(mine, 0, size);
  memset(done, 1, size);
  for (int y = 0; y < height; y++) {
    memcpy(&mine[(y + 1) * stride + 1], &cells[y * width], width);
    memcpy(&done[(y + 1) * stride + 1], &cells[y * width], width);
  }
  for (int i = stride + 1; i < size - stride - 1; i++)
    around[i] = mine[i - stride - 1] + mine[i - stride] + mine[i - stride + 1] + mine[i - 1] +
                mine[i + 1] + mine[i + stride - 1] + mine[i + stride] + mine[i + stride + 1];

  for (int i = 0; i < size; i++) {
    if (!done[i] && around[i] == 0) {
      open_from(i, stride);
      clicks++;
    }
  }
  for (int i = 0; i < size; i++)
    clicks += !done[i];
  return clicks;
}
