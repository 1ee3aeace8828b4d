# Minimax on the first player's total, two moves a step.
# Time O(n^2), memory O(n^2).
from functools import cache


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        @cache
        def total(i: int, j: int) -> int:
            if j - i < 2:
                return max(nums[i], nums[j])
            # The opponent picks the reply: a min.
            middle = total(i + 1, j - 1)
            left = nums[i] + min(total(i + 2, j), middle)
            right = nums[j] + min(middle, total(i, j - 2))
            return max(left, right)

        return 2 * total(0, len(nums) - 1) >= sum(nums)
