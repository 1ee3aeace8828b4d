# A suffix is the state: d[i] is the mover's lead on the piles from i on.
# Time O(n), memory O(n).


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        d = [0] * (n + 1)
        for i in reversed(range(n)):
            ends = range(i + 1, min(i + 3, n) + 1)
            d[i] = max(sum(stoneValue[i:end]) - d[end] for end in ends)
        if d[0] == 0:
            return "Tie"
        return "Alice" if d[0] > 0 else "Bob"
