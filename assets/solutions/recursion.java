// Plain recursion on the lead of whoever moves next.
// Time O(2^n), memory O(n).
class Solution {
    public boolean predictTheWinner(int[] nums) {
        return margin(nums, 0, nums.length - 1) >= 0;
    }

    private int margin(int[] nums, int i, int j) {
        if (i == j) {
            return nums[i];
        }
        int left = nums[i] - margin(nums, i + 1, j);
        int right = nums[j] - margin(nums, i, j - 1);
        return Math.max(left, right);
    }
}
