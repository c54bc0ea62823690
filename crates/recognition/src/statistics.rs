//! Summaries of measurements.

pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (total, count) =
        values.into_iter().fold((0.0, 0), |(total, count), v| (total + v, count + 1));
    total / count.max(1) as f32
}

pub fn median(values: impl IntoIterator<Item = f32>) -> Option<f32> {
    let mut values: Vec<f32> = values.into_iter().collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied()
}

/// The item with the highest score.
pub fn best<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

/// The items with the highest scores, highest first.
pub fn top<T>(
    count: usize,
    items: impl IntoIterator<Item = T>,
    score: impl Fn(&T) -> f32,
) -> Vec<T> {
    let mut scored: Vec<(f32, T)> = items.into_iter().map(|item| (score(&item), item)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().take(count).map(|(_, item)| item).collect()
}
