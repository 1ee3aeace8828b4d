# Top-down: recursion that remembers each interval.
# Time O(n^2), memory O(n^2).
from functools import cache


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        @cache  # the memo, new for each row
        def margin(i: int, j: int) -> int:
            if i == j:
                return nums[i]
            left = nums[i] - margin(i + 1, j)
            right = nums[j] - margin(i, j - 1)
            return max(left, right)

        return margin(0, len(nums) - 1) >= 0
