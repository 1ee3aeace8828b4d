// Minimax on the first player's total, two moves a step.
// Time O(n^2), memory O(n^2).
import java.util.Arrays;

class Solution {
    public boolean predictTheWinner(int[] nums) {
        return margin(nums) >= 0;
    }

    int margin(int[] piles) {
        int n = piles.length;
        int[][] f = new int[n][n];
        for (int size = 2 - n % 2; size <= n; size += 2) {
            for (int i = 0, j = size - 1; j < n; i++, j++) {
                if (size <= 2) {
                    f[i][j] = Math.max(piles[i], piles[j]);
                    continue;
                }
                // The opponent picks the reply: a min.
                int middle = f[i + 1][j - 1];
                int left = piles[i] + Math.min(f[i + 2][j], middle);
                int right = piles[j] + Math.min(middle, f[i][j - 2]);
                f[i][j] = Math.max(left, right);
            }
        }
        return 2 * f[0][n - 1] - Arrays.stream(piles).sum();
    }
}
