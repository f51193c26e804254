class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        found = []
        self.extend(nums, 0, [], found)
        return found

    def extend(self, nums, start, chosen, found):
        found.append(chosen[:])
        for i in range(start, len(nums)):
            chosen.append(nums[i])
            self.extend(nums, i + 1, chosen, found)
