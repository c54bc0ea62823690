//! Whether sliding can bring every piece home.

/// Each slide is one exchange, and takes the gap one step. So their numbers are both odd or both even.
pub fn is_solvable(homes: &[usize], gap: usize, columns: usize) -> bool {
    let later_and_less = |cell: usize| homes[cell..].iter().filter(|&&it| it < homes[cell]).count();
    let exchanges: usize = (0..homes.len()).map(later_and_less).sum();
    let steps: usize = [gap, homes[gap]].iter().map(|cell| cell / columns + cell % columns).sum();
    (exchanges + steps).is_multiple_of(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slides_keep_a_board_solvable_and_an_exchange_does_not() {
        assert!(is_solvable(&[0, 1, 2, 3, 4, 5], 5, 2));
        assert!(is_solvable(&[0, 1, 2, 5, 4, 3], 3, 2));
        assert!(is_solvable(&[0, 2, 1, 3, 4, 5], 2, 3));
        assert!(!is_solvable(&[1, 0, 2, 3, 4, 5], 5, 3));
    }
}
