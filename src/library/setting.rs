use super::solver::Solver;
use crate::classroom::{Exercise, Need, Order, SetError, Setting};

impl Solver {
    /// Draws distinct boards of exact depths, the shallowest first, and proves each. The time limit
    /// is for each proof. `keep_going` is asked every few milliseconds, with the boards that are
    /// proved and all that are to be.
    ///
    /// ```
    /// use fifteen::{Order, SetError, Size, Solver};
    ///
    /// let size = Size::new(3, 3).unwrap();
    /// let mut order = Order::new(size, &[12, 16], 5);
    /// order.seed = 7;
    /// let exercises = Solver::new().set(&order, |_, _| true)?;
    /// assert_eq!((exercises.len(), exercises[9].depth()), (10, Some(16)));
    ///
    /// let refusal = Solver::new().set(&Order::new(size, &[31], 3), |_, _| true);
    /// assert_eq!(refusal, Err(SetError::TooFew { depth: Some(31), boards: 2 }));
    /// # Ok::<(), SetError>(())
    /// ```
    pub fn set(
        &mut self,
        order: &Order,
        mut keep_going: impl FnMut(usize, usize) -> bool,
    ) -> Result<Vec<Exercise>, SetError> {
        let mut setting = Setting::new(order)?;
        loop {
            let (done, all) = setting.progress();
            match setting.advance()? {
                Need::Nothing(exercises) => return Ok(exercises),
                _ if !keep_going(done, all) => return Err(setting.not_proved()),
                Need::Time => {}
                Need::Search(proof) => {
                    let solution = self.search(*proof, |progress| {
                        !setting.is_shortcut(progress.found) && keep_going(done, all)
                    });
                    setting.hear(&solution.proof)?;
                }
            }
        }
    }
}
