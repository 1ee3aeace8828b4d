// The table in one row: d[j] is the newest cell of column j.
// Time O(n^2), memory O(n).
class Solution {
    public boolean predictTheWinner(int[] nums) {
        int n = nums.length;
        int[] d = new int[n];
        for (int i = n - 1; i >= 0; i--) {
            d[i] = nums[i];
            for (int j = i + 1; j < n; j++) {
                // d[j] is still the row below.
                d[j] = Math.max(nums[i] - d[j], nums[j] - d[j - 1]);
            }
        }
        return d[n - 1] >= 0;
    }
}
