// Minimax on the first player's total, two moves a step.
// Time O(n^2), memory O(n^2).
#include <algorithm>
#include <numeric>
#include <vector>

class Solution {
  public:
    int margin(const std::vector<int> &piles) {
        const int n = static_cast<int>(piles.size());
        std::vector<std::vector<int>> f(n, std::vector<int>(n));
        for (int size = 2 - n % 2; size <= n; size += 2) {
            for (int i = 0, j = size - 1; j < n; i++, j++) {
                if (size <= 2) {
                    f[i][j] = std::max(piles[i], piles[j]);
                    continue;
                }
                // The opponent picks the reply: a min.
                const int middle = f[i + 1][j - 1];
                const int left = piles[i] + std::min(f[i + 2][j], middle);
                const int right = piles[j] + std::min(middle, f[i][j - 2]);
                f[i][j] = std::max(left, right);
            }
        }
        const int sum = std::accumulate(piles.begin(), piles.end(), 0);
        return 2 * f[0][n - 1] - sum;
    }

    bool predictTheWinner(std::vector<int> &nums) {
        return margin(nums) >= 0;
    }
};
