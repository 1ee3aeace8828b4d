# Bottom-up: d[i][j] is the mover's lead on piles i to j.
# Time O(n^2), memory O(n^2).


def margin(piles: list[int]) -> int:
    n = len(piles)
    d = [[0] * n for _ in range(n)]
    for i in range(n):
        d[i][i] = piles[i]
    for size in range(2, n + 1):
        for i in range(n - size + 1):
            j = i + size - 1
            left = piles[i] - d[i + 1][j]
            right = piles[j] - d[i][j - 1]
            d[i][j] = max(left, right)
    return d[0][n - 1]


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        return margin(nums) >= 0
