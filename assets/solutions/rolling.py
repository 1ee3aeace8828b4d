# The table in one row: d[j] is the newest cell of column j.
# Time O(n^2), memory O(n).


def margin(piles: list[int]) -> int:
    n = len(piles)
    d = [0] * n
    for i in reversed(range(n)):
        d[i] = piles[i]
        for j in range(i + 1, n):
            # d[j] is still the row below.
            d[j] = max(piles[i] - d[j], piles[j] - d[j - 1])
    return d[n - 1]


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        return margin(nums) >= 0
