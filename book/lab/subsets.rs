impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        Self::extend(&nums, 0, &mut Vec::new(), &mut found);
        found
    }

    fn extend(nums: &[i32], start: usize, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        found.push(chosen.clone());
        for i in start..nums.len() {
            chosen.push(nums[i]);
            Self::extend(nums, i + 1, chosen, found);
        }
    }
}
