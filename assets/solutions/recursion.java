// Plain recursion on the lead of whoever moves next.
// Time O(2^n), memory O(n).
class Solution {
    public boolean predictTheWinner(int[] nums) {
        return margin(nums) >= 0;
    }

    int margin(int[] piles) {
        return lead(piles, 0, piles.length - 1);
    }

    private int lead(int[] piles, int i, int j) {
        if (i == j) {
            return piles[i];
        }
        int left = piles[i] - lead(piles, i + 1, j);
        int right = piles[j] - lead(piles, i, j - 1);
        return Math.max(left, right);
    }
}
