// d[i][m] is the mover's lead from pile i on, taking up to 2m piles.
// Time O(n^3), memory O(n^2).
#include <algorithm>
#include <climits>
#include <numeric>
#include <vector>

class Solution {
  public:
    int stoneGameII(std::vector<int> &piles) {
        const int n = static_cast<int>(piles.size());
        std::vector<std::vector<int>> d(n + 1, std::vector<int>(n + 1));
        for (int i = n - 1; i >= 0; i--) {
            for (int m = 1; m <= n; m++) {
                d[i][m] = INT_MIN;
                int taken = 0;
                for (int x = 1; x <= 2 * m && i + x <= n; x++) {
                    taken += piles[i + x - 1];
                    d[i][m] = std::max(d[i][m],
                                       taken - d[i + x][std::max(m, x)]);
                }
            }
        }
        return (std::accumulate(piles.begin(), piles.end(), 0) + d[0][1]) /
               2;
    }
};
