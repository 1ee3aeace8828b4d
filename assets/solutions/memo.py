# Top-down: recursion that remembers each interval.
# Time O(n^2), memory O(n^2).
from functools import cache


def margin(piles: list[int]) -> int:
    @cache  # the memo, new for each row
    def lead(i: int, j: int) -> int:
        if i == j:
            return piles[i]
        left = piles[i] - lead(i + 1, j)
        right = piles[j] - lead(i, j - 1)
        return max(left, right)

    return lead(0, len(piles) - 1)


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        return margin(nums) >= 0
