// Prefix sums give the score: piles i to j add up to s[j+1] - s[i].
// Time O(n^2), memory O(n^2).
class Solution {
    public int stoneGameVII(int[] stones) {
        int n = stones.length;
        int[] s = new int[n + 1];
        for (int i = 0; i < n; i++) {
            s[i + 1] = s[i] + stones[i];
        }
        int[][] d = new int[n][n];
        for (int i = n - 1; i >= 0; i--) {
            for (int j = i + 1; j < n; j++) {
                int left = s[j + 1] - s[i + 1] - d[i + 1][j];
                int right = s[j] - s[i] - d[i][j - 1];
                d[i][j] = Math.max(left, right);
            }
        }
        return d[0][n - 1];
    }
}
