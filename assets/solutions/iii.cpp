// A suffix is the state: d[i] is the mover's lead on the piles from i on.
// Time O(n), memory O(n).
#include <algorithm>
#include <climits>
#include <string>
#include <vector>

class Solution {
  public:
    std::string stoneGameIII(std::vector<int> &stoneValue) {
        const int n = static_cast<int>(stoneValue.size());
        std::vector<int> d(n + 1, INT_MIN);
        d[n] = 0;
        for (int i = n - 1; i >= 0; i--) {
            int taken = 0;
            for (int x = 1; x <= 3 && i + x <= n; x++) {
                taken += stoneValue[i + x - 1];
                d[i] = std::max(d[i], taken - d[i + x]);
            }
        }
        if (d[0] == 0)
            return "Tie";
        return d[0] > 0 ? "Alice" : "Bob";
    }
};
