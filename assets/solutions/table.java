// Bottom-up: d[i][j] is the mover's lead on piles i to j.
// Time O(n^2), memory O(n^2).
class Solution {
    public boolean predictTheWinner(int[] nums) {
        return margin(nums) >= 0;
    }

    int margin(int[] piles) {
        int n = piles.length;
        int[][] d = new int[n][n];
        for (int i = 0; i < n; i++) {
            d[i][i] = piles[i];
        }
        for (int size = 2; size <= n; size++) {
            for (int i = 0, j = size - 1; j < n; i++, j++) {
                int left = piles[i] - d[i + 1][j];
                int right = piles[j] - d[i][j - 1];
                d[i][j] = Math.max(left, right);
            }
        }
        return d[0][n - 1];
    }
}
