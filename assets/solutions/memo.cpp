// Top-down: recursion that remembers each interval.
// Time O(n^2), memory O(n^2).
#include <algorithm>
#include <optional>
#include <vector>

class Solution {
    // Any number can be a margin, so unknown is no number.
    using Answers = std::vector<std::optional<int>>;
    std::vector<Answers> memo;

    int lead(const std::vector<int> &piles, int i, int j) {
        if (i == j)
            return piles[i];
        if (!memo[i][j]) {
            const int left = piles[i] - lead(piles, i + 1, j);
            const int right = piles[j] - lead(piles, i, j - 1);
            memo[i][j] = std::max(left, right);
        }
        return *memo[i][j];
    }

  public:
    int margin(const std::vector<int> &piles) {
        const int n = static_cast<int>(piles.size());
        memo.assign(n, Answers(n));
        return lead(piles, 0, n - 1);
    }

    bool predictTheWinner(std::vector<int> &nums) {
        return margin(nums) >= 0;
    }
};
