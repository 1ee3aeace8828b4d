// The table in one row: d[j] is the newest cell of column j.
// Time O(n^2), memory O(n).
#include <algorithm>
#include <vector>

class Solution {
  public:
    bool predictTheWinner(std::vector<int> &nums) {
        const int n = static_cast<int>(nums.size());
        std::vector<int> d(n);
        for (int i = n - 1; i >= 0; i--) {
            d[i] = nums[i];
            // d[j] is still the row below.
            for (int j = i + 1; j < n; j++)
                d[j] = std::max(nums[i] - d[j], nums[j] - d[j - 1]);
        }
        return d[n - 1] >= 0;
    }
};
