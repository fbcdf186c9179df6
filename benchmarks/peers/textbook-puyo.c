/* The usual solution of Baekjoon 11559, repeated until the input ends. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
  WIDTH = 6,
  HEIGHT = 12
};

static char field[HEIGHT][WIDTH + 1];
static bool visited[HEIGHT][WIDTH];

static bool
pop_group(int start_y, int start_x)
{
  static const int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};
  int ys[WIDTH * HEIGHT], xs[WIDTH * HEIGHT];
  int size = 1;

  ys[0] = start_y;
  xs[0] = start_x;
  visited[start_y][start_x] = true;
  for (int head = 0; head < size; head++) {
    for (int i = 0; i < 4; i++) {
      int y = ys[head] + dy[i], x = xs[head] + dx[i];
      if (y < 0 || y >= HEIGHT || x < 0 || x >= WIDTH || visited[y][x] ||
          field[y][x] != field[start_y][start_x])
        continue;
      visited[y][x] = true;
      ys[size] = y;
      xs[size++] = x;
    }
  }
  if (size < 4)
    return false;
  for (int i = 0; i < size; i++)
    field[ys[i]][xs[i]] = '.';
  return true;
}

static bool
pop_groups(void)
{
  bool popped = false;

  memset(visited, 0, sizeof visited);
  for (int y = 0; y < HEIGHT; y++) {
    for (int x = 0; x < WIDTH; x++) {
      if (field[y][x] != '.' && !visited[y][x] && pop_group(y, x))
        popped = true;
    }
  }
  return popped;
}

static void
fall(void)
{
  for (int x = 0; x < WIDTH; x++) {
    int bottom = HEIGHT - 1;

    for (int y = HEIGHT - 1; y >= 0; y--) {
      char cell = field[y][x];
      if (cell != '.') {
        field[y][x] = '.';
        field[bottom--][x] = cell;
      }
    }
  }
}

int
main(void)
{
  for (;;) {
    int chains = 0;

    for (int y = 0; y < HEIGHT; y++) {
      if (scanf("%6s", field[y]) != 1)
        return 0;
    }
    for (; pop_groups(); chains++)
      fall();
    printf("%d\n", chains);
  }
}
