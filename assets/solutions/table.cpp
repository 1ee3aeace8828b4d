// Bottom-up: d[i][j] is the mover's lead on piles i to j.
// Time O(n^2), memory O(n^2).
#include <algorithm>
#include <vector>

class Solution {
  public:
    int margin(const std::vector<int> &piles) {
        const int n = static_cast<int>(piles.size());
        std::vector<std::vector<int>> d(n, std::vector<int>(n));
        for (int i = 0; i < n; i++)
            d[i][i] = piles[i];
        for (int size = 2; size <= n; size++) {
            for (int i = 0, j = size - 1; j < n; i++, j++) {
                const int left = piles[i] - d[i + 1][j];
                const int right = piles[j] - d[i][j - 1];
                d[i][j] = std::max(left, right);
            }
        }
        return d[0][n - 1];
    }

    bool predictTheWinner(std::vector<int> &nums) {
        return margin(nums) >= 0;
    }
};
