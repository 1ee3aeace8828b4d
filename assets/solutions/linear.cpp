// Fuse every peak, then take the larger end of what is left.
// Time O(n), memory O(n).
#include <vector>

class Solution {
  public:
    bool predictTheWinner(std::vector<int> &nums) {
        std::vector<int> blocks(nums.size());
        int top = -1;
        for (int pile : nums) {
            // While the top is a peak, fuse it.
            while (top >= 1 && blocks[top] >= blocks[top - 1] &&
                   blocks[top] >= pile) {
                pile += blocks[top - 1] - blocks[top];
                top -= 2;
            }
            blocks[++top] = pile;
        }

        int margin = 0;
        for (int i = 0, j = top, sign = 1; i <= j; sign = -sign) {
            const bool left = blocks[i] >= blocks[j];
            margin += sign * (left ? blocks[i++] : blocks[j--]);
        }
        return margin >= 0;
    }
};
