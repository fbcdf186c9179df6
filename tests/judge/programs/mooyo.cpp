// A right solution of Mooyo Mooyo.
#include <iostream>
#include <string>
#include <vector>

static std::vector<std::string> field;

static int
paint(int r, int c, char from, char to)
{
  if (r < 0 || r >= static_cast<int>(field.size()) || c < 0 || c >= 10 || field[r][c] != from)
    return 0;
  field[r][c] = to;
  return 1 + paint(r - 1, c, from, to) + paint(r + 1, c, from, to) + paint(r, c - 1, from, to) +
         paint(r, c + 1, from, to);
}

int
main()
{
  int n, k;

  std::cin >> n >> k;
  field.resize(n);
  for (auto &row : field)
    std::cin >> row;
  for (bool popped = true; popped;) {
    popped = false;
    for (int i = 0; i < 10 * n; i++) {
      char colour = field[i / 10][i % 10];
      bool pops = colour != '0' && paint(i / 10, i % 10, colour, '?') >= k;

      paint(i / 10, i % 10, '?', pops ? '0' : colour);
      popped |= pops;
    }
    for (int c = 0; c < 10; c++) {
      for (int r = n - 1, to = r; r >= 0; r--) {
        if (field[r][c] != '0')
          std::swap(field[r][c], field[to--][c]);
      }
    }
  }
  for (const auto &row : field)
    std::cout << row << '\n';
}
