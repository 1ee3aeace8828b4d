// Plain recursion on the lead of whoever moves next.
// Time O(2^n), memory O(n).
#include <algorithm>
#include <vector>

class Solution {
    int margin(const std::vector<int> &nums, int i, int j) {
        if (i == j)
            return nums[i];
        const int left = nums[i] - margin(nums, i + 1, j);
        const int right = nums[j] - margin(nums, i, j - 1);
        return std::max(left, right);
    }

  public:
    bool predictTheWinner(std::vector<int> &nums) {
        const int n = static_cast<int>(nums.size());
        return margin(nums, 0, n - 1) >= 0;
    }
};
