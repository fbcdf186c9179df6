// Wrong: never starts a search in the last column.
public class SkipsLastColumn {
    static char[][] f = new char[14][8];
    static int fill(int r, int c, char from, char to) {
        if (f[r][c] != from) return 0;
        f[r][c] = to;
        return 1 + fill(r + 1, c, from, to) + fill(r - 1, c, from, to) + fill(r, c + 1, from, to) + fill(r, c - 1, from, to);
    }
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        for (int r = 1; r < 13; r++) in.next().getChars(0, 6, f[r], 1);
        for (int links = 0; ; links++) {
            boolean popped = false;
            for (int r = 1; r < 13; r++) for (int c = 1; c < 6; c++) {
                char k = f[r][c];
                if (k == '.') continue;
                boolean big = fill(r, c, k, '?') > 3;
                fill(r, c, '?', big ? '.' : k);
                popped |= big;
            }
            if (!popped) { System.out.println(links); return; }
            for (int c = 1; c < 7; c++) for (int r = 12, w = 12; r > 0; r--)
                if (f[r][c] != '.') { char k = f[r][c]; f[r][c] = '.'; f[w--][c] = k; }
        }
    }
}
