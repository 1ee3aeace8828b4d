// Each cell is (the mover's total, the other's total).
// Time O(n^2), memory O(n^2).
class Solution {
    public boolean predictTheWinner(int[] nums) {
        return margin(nums) >= 0;
    }

    int margin(int[] piles) {
        int n = piles.length;
        int[][] mover = new int[n][n];
        int[][] other = new int[n][n];
        for (int i = n - 1; i >= 0; i--) {
            mover[i][i] = piles[i];
            for (int j = i + 1; j < n; j++) {
                // After a move, the roles swap.
                int left = piles[i] + other[i + 1][j];
                int right = piles[j] + other[i][j - 1];
                mover[i][j] = Math.max(left, right);
                other[i][j] = left >= right ? mover[i + 1][j]
                                            : mover[i][j - 1];
            }
        }
        return mover[0][n - 1] - other[0][n - 1];
    }
}
