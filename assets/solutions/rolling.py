# The table in one row: d[j] is the newest cell of column j.
# Time O(n^2), memory O(n).


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        d = [0] * n
        for i in reversed(range(n)):
            d[i] = nums[i]
            for j in range(i + 1, n):
                # d[j] is still the row below.
                d[j] = max(nums[i] - d[j], nums[j] - d[j - 1])
        return d[n - 1] >= 0
