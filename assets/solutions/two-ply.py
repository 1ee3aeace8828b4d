# Minimax on the first player's total, two moves a step.
# Time O(n^2), memory O(n^2).
from functools import cache


def margin(piles: list[int]) -> int:
    @cache
    def total(i: int, j: int) -> int:
        if j - i < 2:
            return max(piles[i], piles[j])
        # The opponent picks the reply: a min.
        middle = total(i + 1, j - 1)
        left = piles[i] + min(total(i + 2, j), middle)
        right = piles[j] + min(middle, total(i, j - 2))
        return max(left, right)

    return 2 * total(0, len(piles) - 1) - sum(piles)


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        return margin(nums) >= 0
