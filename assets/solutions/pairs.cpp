// Each cell is (the mover's total, the other's total).
// Time O(n^2), memory O(n^2).
#include <algorithm>
#include <utility>
#include <vector>

class Solution {
    using Totals = std::pair<int, int>;

    // After a move, the roles swap.
    static Totals take(int pile, Totals rest) {
        return {pile + rest.second, rest.first};
    }

  public:
    int margin(const std::vector<int> &piles) {
        const int n = static_cast<int>(piles.size());
        std::vector<std::vector<Totals>> best(n, std::vector<Totals>(n));
        for (int i = n - 1; i >= 0; i--) {
            best[i][i] = {piles[i], 0};
            for (int j = i + 1; j < n; j++) {
                const Totals left = take(piles[i], best[i + 1][j]);
                const Totals right = take(piles[j], best[i][j - 1]);
                best[i][j] = std::max(left, right);
            }
        }
        return best[0][n - 1].first - best[0][n - 1].second;
    }

    bool predictTheWinner(std::vector<int> &nums) {
        return margin(nums) >= 0;
    }
};
