// d[i][m] is the mover's lead from pile i on, taking up to 2m piles.
// Time O(n^3), memory O(n^2).
class Solution {
    public int stoneGameII(int[] piles) {
        int n = piles.length;
        int sum = 0;
        int[][] d = new int[n + 1][n + 1];
        for (int i = n - 1; i >= 0; i--) {
            sum += piles[i];
            for (int m = 1; m <= n; m++) {
                d[i][m] = Integer.MIN_VALUE;
                int taken = 0;
                for (int x = 1; x <= 2 * m && i + x <= n; x++) {
                    taken += piles[i + x - 1];
                    d[i][m] = Math.max(d[i][m], taken - d[i + x][Math.max(m, x)]);
                }
            }
        }
        return (sum + d[0][1]) / 2;
    }
}
