class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<int> chosen;
        vector<vector<int>> found;
        extend(nums, 0, chosen, found);
        return found;
    }

    void extend(vector<int>& nums, int start, vector<int>& chosen, vector<vector<int>>& found) {
        found.push_back(chosen);
        for (int i = start; i < nums.size(); i++) {
            chosen.push_back(nums[i]);
            extend(nums, i + 1, chosen, found);
        }
    }
};
