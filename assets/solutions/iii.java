// A suffix is the state: d[i] is the mover's lead on the piles from i on.
// Time O(n), memory O(n).
class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int n = stoneValue.length;
        int[] d = new int[n + 1];
        for (int i = n - 1; i >= 0; i--) {
            d[i] = Integer.MIN_VALUE;
            int taken = 0;
            for (int x = 1; x <= 3 && i + x <= n; x++) {
                taken += stoneValue[i + x - 1];
                d[i] = Math.max(d[i], taken - d[i + x]);
            }
        }
        if (d[0] == 0) {
            return "Tie";
        }
        return d[0] > 0 ? "Alice" : "Bob";
    }
}
