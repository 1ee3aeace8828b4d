// The table in one row: d[j] is the newest cell of column j.
// Time O(n^2), memory O(n).
#include <algorithm>
#include <vector>

class Solution {
  public:
    int margin(const std::vector<int> &piles) {
        const int n = static_cast<int>(piles.size());
        std::vector<int> d(n);
        for (int i = n - 1; i >= 0; i--) {
            d[i] = piles[i];
            // d[j] is still the row below.
            for (int j = i + 1; j < n; j++)
                d[j] = std::max(piles[i] - d[j], piles[j] - d[j - 1]);
        }
        return d[n - 1];
    }

    bool predictTheWinner(std::vector<int> &nums) {
        return margin(nums) >= 0;
    }
};
