class Solution {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, 0, new ArrayList<>(), found);
        return found;
    }

    void extend(int[] nums, int start, List<Integer> chosen, List<List<Integer>> found) {
        found.add(new ArrayList<>(chosen));
        for (int i = start; i < nums.length; i++) {
            chosen.add(nums[i]);
            extend(nums, i + 1, chosen, found);
        }
    }
}
