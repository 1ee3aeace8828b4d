// Prefix sums give the score: piles i to j add up to s[j+1] - s[i].
// Time O(n^2), memory O(n^2).
#include <algorithm>
#include <numeric>
#include <vector>

class Solution {
  public:
    int stoneGameVII(std::vector<int> &stones) {
        const int n = static_cast<int>(stones.size());
        std::vector<int> s(n + 1);
        std::partial_sum(stones.begin(), stones.end(), s.begin() + 1);
        std::vector<std::vector<int>> d(n, std::vector<int>(n));
        for (int i = n - 1; i >= 0; i--) {
            for (int j = i + 1; j < n; j++) {
                const int left = s[j + 1] - s[i + 1] - d[i + 1][j];
                const int right = s[j] - s[i] - d[i][j - 1];
                d[i][j] = std::max(left, right);
            }
        }
        return d[0][n - 1];
    }
};
