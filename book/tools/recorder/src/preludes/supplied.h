// What LeetCode supplies to every solution in C.
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>

struct ListNode {
    int val;
    struct ListNode* next;
#ifdef __cplusplus
    template <class Text> void queens_show(Text& text) const { text.open("ListNode"), text.field("val", val), text.field("next", next); }
#endif
};

struct TreeNode {
    int val;
    struct TreeNode *left, *right;
#ifdef __cplusplus
    template <class Text> void queens_show(Text& text) const { text.open("TreeNode"), text.field("val", val), text.field("left", left), text.field("right", right); }
#endif
};
