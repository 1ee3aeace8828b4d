// Fuse every peak, then take the larger end of what is left.
// Time O(n), memory O(n).
class Solution {
    public boolean predictTheWinner(int[] nums) {
        return margin(nums) >= 0;
    }

    int margin(int[] piles) {
        int[] blocks = new int[piles.length];
        int top = -1;
        for (int pile : piles) {
            // While the top is a peak, fuse it.
            while (top >= 1 && blocks[top] >= blocks[top - 1]
                    && blocks[top] >= pile) {
                pile += blocks[top - 1] - blocks[top];
                top -= 2;
            }
            blocks[++top] = pile;
        }

        int lead = 0;
        for (int i = 0, j = top, sign = 1; i <= j; sign = -sign) {
            boolean left = blocks[i] >= blocks[j];
            lead += sign * (left ? blocks[i++] : blocks[j--]);
        }
        return lead;
    }
}
