//! Small statistics.

/// The value below which this share of the values lies, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// It is 0 if there are no values.
pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0_u32), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f32
}

/// The item with the highest score, or the last of several such.
pub fn best<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    items.into_iter().map(|item| (score(&item), item)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

/// The place of the highest value.
pub fn peak(values: &[f32]) -> usize {
    best(0..values.len(), |&place| values[place]).unwrap_or(0)
}

/// The Euclidean length.
pub fn norm(vector: [f32; 3]) -> f32 {
    dot(vector, vector).sqrt()
}

pub fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
