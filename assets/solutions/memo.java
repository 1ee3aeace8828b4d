// Top-down: recursion that remembers each interval.
// Time O(n^2), memory O(n^2).
class Solution {
    // Any number can be a margin, so unknown is null.
    private Integer[][] memo;

    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        memo = new Integer[n][n];
        return margin(nums, 0, n - 1) >= 0;
    }

    private int margin(int[] nums, int i, int j) {
        if (i == j) {
            return nums[i];
        }
        if (memo[i][j] == null) {
            int left = nums[i] - margin(nums, i + 1, j);
            int right = nums[j] - margin(nums, i, j - 1);
            memo[i][j] = Math.max(left, right);
        }
        return memo[i][j];
    }
}
