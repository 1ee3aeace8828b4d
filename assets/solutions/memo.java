// Top-down: recursion that remembers each interval.
// Time O(n^2), memory O(n^2).
class Solution {
    // Any number can be a margin, so unknown is null.
    private Integer[][] memo;

    public boolean predictTheWinner(int[] nums) {
        return margin(nums) >= 0;
    }

    int margin(int[] piles) {
        int n = piles.length;
        memo = new Integer[n][n];
        return lead(piles, 0, n - 1);
    }

    private int lead(int[] piles, int i, int j) {
        if (i == j) {
            return piles[i];
        }
        if (memo[i][j] == null) {
            int left = piles[i] - lead(piles, i + 1, j);
            int right = piles[j] - lead(piles, i, j - 1);
            memo[i][j] = Math.max(left, right);
        }
        return memo[i][j];
    }
}
