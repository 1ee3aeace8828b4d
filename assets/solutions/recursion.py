# Plain recursion on the lead of whoever moves next.
# Time O(2^n), memory O(n).


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        def margin(i: int, j: int) -> int:
            if i == j:
                return nums[i]
            left = nums[i] - margin(i + 1, j)
            right = nums[j] - margin(i, j - 1)
            return max(left, right)

        return margin(0, len(nums) - 1) >= 0
