// Bottom-up: d[i][j] is the mover's lead on piles i to j.
// Time O(n^2), memory O(n^2).
class Solution {
    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        int[][] d = new int[n][n];
        for (int i = 0; i < n; i++) {
            d[i][i] = nums[i];
        }
        for (int size = 2; size <= n; size++) {
            for (int i = 0, j = size - 1; j < n; i++, j++) {
                int left = nums[i] - d[i + 1][j];
                int right = nums[j] - d[i][j - 1];
                d[i][j] = Math.max(left, right);
            }
        }
        return d[0][n - 1] >= 0;
    }
}
