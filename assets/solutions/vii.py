# Prefix sums give the score: piles i to j add up to s[j+1] - s[i].
# Time O(n^2), memory O(n^2).
from itertools import accumulate


class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        n = len(stones)
        s = [0, *accumulate(stones)]
        d = [[0] * n for _ in range(n)]
        for i in reversed(range(n)):
            for j in range(i + 1, n):
                left = s[j + 1] - s[i + 1] - d[i + 1][j]
                right = s[j] - s[i] - d[i][j - 1]
                d[i][j] = max(left, right)
        return d[0][n - 1]
