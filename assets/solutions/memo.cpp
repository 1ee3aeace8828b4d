// Top-down: recursion that remembers each interval.
// Time O(n^2), memory O(n^2).
#include <algorithm>
#include <optional>
#include <vector>

class Solution {
    // Any number can be a margin, so unknown is no number.
    using Answers = std::vector<std::optional<int>>;
    std::vector<Answers> memo;

    int margin(const std::vector<int> &nums, int i, int j) {
        if (i == j)
            return nums[i];
        if (!memo[i][j]) {
            const int left = nums[i] - margin(nums, i + 1, j);
            const int right = nums[j] - margin(nums, i, j - 1);
            memo[i][j] = std::max(left, right);
        }
        return *memo[i][j];
    }

  public:
    bool predictTheWinner(std::vector<int> &nums) {
        const int n = static_cast<int>(nums.size());
        memo.assign(n, Answers(n));
        return margin(nums, 0, n - 1) >= 0;
    }
};
