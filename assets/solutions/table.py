# Bottom-up: d[i][j] is the mover's lead on piles i to j.
# Time O(n^2), memory O(n^2).


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        d = [[0] * n for _ in range(n)]
        for i in range(n):
            d[i][i] = nums[i]
        for size in range(2, n + 1):
            for i in range(n - size + 1):
                j = i + size - 1
                left = nums[i] - d[i + 1][j]
                right = nums[j] - d[i][j - 1]
                d[i][j] = max(left, right)
        return d[0][n - 1] >= 0
