// A right solution of SWEA 1868.
package lesson;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

public class Solution {
  static int n;
  static char[][] board;

  static boolean isZero(int r, int c) {
    for (int y = Math.max(r - 1, 0); y <= Math.min(r + 1, n - 1); y++)
      for (int x = Math.max(c - 1, 0); x <= Math.min(c + 1, n - 1); x++)
        if (board[y][x] == '*') return false;
    return true;
  }

  static void flood(int r, int c) {
    ArrayDeque<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {r, c});
    while (!queue.isEmpty()) {
      int[] at = queue.poll();
      for (int y = Math.max(at[0] - 1, 0); y <= Math.min(at[0] + 1, n - 1); y++)
        for (int x = Math.max(at[1] - 1, 0); x <= Math.min(at[1] + 1, n - 1); x++)
          if (board[y][x] == '.') {
            board[y][x] = 'o';
            if (isZero(y, x)) queue.add(new int[] {y, x});
          }
    }
  }

  public static void main(String[] arguments) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int cases = Integer.parseInt(in.readLine());
    for (int k = 1; k <= cases; k++) {
      n = Integer.parseInt(in.readLine());
      board = new char[n][];
      for (int r = 0; r < n; r++) board[r] = in.readLine().toCharArray();
      int clicks = 0;
      for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
          if (board[r][c] == '.' && isZero(r, c)) {
            flood(r, c);
            clicks++;
          }
      for (char[] row : board) for (char cell : row) if (cell == '.') clicks++;
      System.out.println(new StringBuilder("#").append(k).append(' ').append(clicks));
    }
  }
}
