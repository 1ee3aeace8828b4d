# lead(i, m) is the mover's lead from pile i on, taking up to 2m piles.
# Time O(n^3), memory O(n^2).
from functools import cache


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)

        @cache
        def lead(i: int, m: int) -> int:
            values = []
            taken = 0
            for x in range(1, min(2 * m, n - i) + 1):
                taken += piles[i + x - 1]
                values.append(taken - lead(i + x, max(m, x)))
            return max(values, default=0)

        return (sum(piles) + lead(0, 1)) // 2
