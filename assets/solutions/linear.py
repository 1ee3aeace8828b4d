# Fuse every peak, then take the larger end of what is left.
# Time O(n), memory O(n).


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        blocks: list[int] = []
        for pile in nums:
            # While the top is a peak, fuse it.
            while len(blocks) >= 2 and blocks[-2] <= blocks[-1] >= pile:
                peak = blocks.pop()
                pile += blocks.pop() - peak
            blocks.append(pile)

        margin, sign = 0, 1
        i, j = 0, len(blocks) - 1
        while i <= j:
            margin += sign * max(blocks[i], blocks[j])
            if blocks[i] >= blocks[j]:
                i += 1
            else:
                j -= 1
            sign = -sign
        return margin >= 0
