// Plain recursion on the lead of whoever moves next.
// Time O(2^n), memory O(n).
#include <algorithm>
#include <vector>

class Solution {
    int lead(const std::vector<int> &piles, int i, int j) {
        if (i == j)
            return piles[i];
        const int left = piles[i] - lead(piles, i + 1, j);
        const int right = piles[j] - lead(piles, i, j - 1);
        return std::max(left, right);
    }

  public:
    int margin(const std::vector<int> &piles) {
        const int n = static_cast<int>(piles.size());
        return lead(piles, 0, n - 1);
    }

    bool predictTheWinner(std::vector<int> &nums) {
        return margin(nums) >= 0;
    }
};
