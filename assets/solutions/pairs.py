# Each cell is (the mover's total, the other's total).
# Time O(n^2), memory O(n^2).


def margin(piles: list[int]) -> int:
    n = len(piles)
    best = [[(0, 0)] * n for _ in range(n)]
    for i in reversed(range(n)):
        best[i][i] = (piles[i], 0)
        for j in range(i + 1, n):
            # After a move, the roles swap.
            theirs, mine = best[i + 1][j]
            left = (piles[i] + mine, theirs)
            theirs, mine = best[i][j - 1]
            right = (piles[j] + mine, theirs)
            best[i][j] = max(left, right)
    first, second = best[0][n - 1]
    return first - second


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        return margin(nums) >= 0
