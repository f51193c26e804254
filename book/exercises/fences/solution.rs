pub fn fences(posts: usize, colours: usize) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    paint(posts, colours, &mut Vec::new(), &mut found);
    found
}

fn paint(posts: usize, colours: usize, chosen: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    if chosen.len() == posts {
        found.push(chosen.clone());
        return;
    }
    for colour in 0..colours {
        if chosen.is_empty() || chosen[chosen.len() - 1] != colour {
            chosen.push(colour);
            paint(posts, colours, chosen, found);
            chosen.pop();
        }
    }
}
