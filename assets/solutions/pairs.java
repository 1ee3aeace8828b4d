// Each cell is (the mover's total, the other's total).
// Time O(n^2), memory O(n^2).
class Solution {
    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        int[][] mover = new int[n][n];
        int[][] other = new int[n][n];
        for (int i = n - 1; i >= 0; i--) {
            mover[i][i] = nums[i];
            for (int j = i + 1; j < n; j++) {
                // After a move, the roles swap.
                int left = nums[i] + other[i + 1][j];
                int right = nums[j] + other[i][j - 1];
                mover[i][j] = Math.max(left, right);
                other[i][j] = left >= right ? mover[i + 1][j]
                                            : mover[i][j - 1];
            }
        }
        return mover[0][n - 1] >= other[0][n - 1];
    }
}
