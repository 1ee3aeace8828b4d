// The table in one row: d[j] is the newest cell of column j.
// Time O(n^2), memory O(n).
class Solution {
    public boolean predictTheWinner(int[] nums) {
        return margin(nums) >= 0;
    }

    int margin(int[] piles) {
        int n = piles.length;
        int[] d = new int[n];
        for (int i = n - 1; i >= 0; i--) {
            d[i] = piles[i];
            for (int j = i + 1; j < n; j++) {
                // d[j] is still the row below.
                d[j] = Math.max(piles[i] - d[j], piles[j] - d[j - 1]);
            }
        }
        return d[n - 1];
    }
}
