# Fuse every peak, then take the larger end of what is left.
# Time O(n), memory O(n).


def margin(piles: list[int]) -> int:
    blocks: list[int] = []
    for pile in piles:
        # While the top is a peak, fuse it.
        while len(blocks) >= 2 and blocks[-2] <= blocks[-1] >= pile:
            peak = blocks.pop()
            pile += blocks.pop() - peak
        blocks.append(pile)

    lead, sign = 0, 1
    i, j = 0, len(blocks) - 1
    while i <= j:
        lead += sign * max(blocks[i], blocks[j])
        if blocks[i] >= blocks[j]:
            i += 1
        else:
            j -= 1
        sign = -sign
    return lead


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        return margin(nums) >= 0
